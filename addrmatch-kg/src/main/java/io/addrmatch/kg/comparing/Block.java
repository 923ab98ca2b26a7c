package io.addrmatch.kg.comparing;

import io.addrmatch.spi.Grouping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Merges the groups that share a blocking key. They are sorted by their content, and each is compared with a few that follow it,
 * so that the time is linear and the order of the rows cannot matter. Two rules keep a vague address from chaining others. One
 * that fits two addresses which contradict each other joins neither, and two groups merge only if their witnesses all agree.
 * Not thread-safe.
 */
final class Block {
    /** How many of the following groups each is compared with. */
    private static final int WINDOW = 24;

    /** Keeps the time linear. Few real blocks have more addresses than this. */
    private static final int MOST_TREES = 200;

    /** A group of the block, and a node of a disjoint-set forest. */
    private static final class Member {
        final FormGroup group;
        final Witnesses own;
        final List<Member> duplicates = new ArrayList<>(2);
        boolean ambiguous;
        Member parent = this;

        /** In a root, those of its whole tree. */
        Witnesses all;

        Member(FormGroup group, Witnesses own) {
            this.group = group;
            this.own = own;
            this.all = own;
        }

        void detach() {
            parent = this;
            all = own;
        }

        Member root() {
            while (parent != parent.parent) {
                parent = parent.parent;
            }
            return parent;
        }
    }

    private final List<Member> members;
    private final DuplicateRule rule;

    Block(List<FormGroup> groups, OutlineReader reader, DuplicateRule rule) {
        this.rule = rule;
        this.members = groups.stream()
                .map(group -> new Member(
                        group,
                        new Witnesses(
                                group.witnesses().stream().map(reader::read).toList())))
                .sorted(Comparator.comparing(member -> member.own.fullest(), Block::compareEndings))
                .toList();
    }

    List<Grouping.Group> merge() {
        findDuplicates();
        members.forEach(member -> member.ambiguous = contradictEachOther(member.duplicates));
        joinDuplicates();
        if (members.size() > WINDOW + 1 && markAmbiguousAcrossTrees()) {
            members.forEach(Member::detach);
            joinDuplicates();
        }
        Map<Member, List<Member>> trees = new LinkedHashMap<>();
        members.forEach(member ->
                trees.computeIfAbsent(member.root(), root -> new ArrayList<>()).add(member));
        List<Grouping.Group> merged = new ArrayList<>(trees.size());
        trees.forEach((root, tree) -> merged.add(groupOf(root, tree)));
        return merged;
    }

    private void findDuplicates() {
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            for (Member other : members.subList(i + 1, Math.min(members.size(), i + 1 + WINDOW))) {
                if (areDuplicates(member.own, other.own)) {
                    member.duplicates.add(other);
                    other.duplicates.add(member);
                }
            }
        }
    }

    private void joinDuplicates() {
        members.forEach(member -> member.duplicates.forEach(other -> join(member, other)));
    }

    /**
     * Tries each member that says less than its tree against the other trees, which its window may not have reached. With too many to
     * try, it is ambiguous. Returns whether any became so.
     */
    private boolean markAmbiguousAcrossTrees() {
        List<Member> roots =
                members.stream().filter(member -> member.parent == member).toList();
        boolean doubted = false;
        for (Member member : members) {
            Witnesses tree = member.root().all;
            if (!member.ambiguous
                    && member.own.isVaguerThan(tree)
                    && (roots.size() > MOST_TREES
                            || roots.stream()
                                    .anyMatch(root ->
                                            areDuplicates(member.own, root.all) && tree.contradict(root.all)))) {
                member.ambiguous = true;
                doubted = true;
            }
        }
        return doubted;
    }

    private boolean areDuplicates(Witnesses ours, Witnesses theirs) {
        return !ours.contradict(theirs) && rule.holds(ours.fullest(), theirs.fullest());
    }

    private static boolean contradictEachOther(List<Member> duplicates) {
        Witnesses seen = new Witnesses(List.of());
        for (Member duplicate : duplicates) {
            if (seen.contradict(duplicate.own)) {
                return true;
            }
            seen = seen.with(duplicate.own);
        }
        return false;
    }

    /** Two spellings of one vague address may still join each other. */
    private static void join(Member member, Member other) {
        Member ours = member.root();
        Member theirs = other.root();
        if (ours != theirs && member.ambiguous == other.ambiguous && !ours.all.contradict(theirs.all)) {
            theirs.parent = ours;
            ours.all = ours.all.with(theirs.all);
        }
    }

    /** An ambiguous group gets no keys, since a later block might hold only one of its rivals. */
    private static FormGroup groupOf(Member root, List<Member> tree) {
        Set<String> forms = new LinkedHashSet<>();
        root.all.outlines().forEach(witness -> forms.add(witness.text()));
        long[] keys = new long[Grouping.PASSES];
        for (Member member : tree) {
            forms.addAll(member.group.forms());
            for (int pass = 0; pass < keys.length && !root.ambiguous; pass++) {
                if (keys[pass] == BlockingKeys.NONE && member.group.hasKey(pass)) {
                    keys[pass] = member.group.key(pass);
                }
            }
        }
        return new FormGroup(List.copyOf(forms), root.all.outlines().size(), keys);
    }

    /** Puts texts that end alike side by side, because people mostly leave out how an address starts. */
    private static int compareEndings(Outline a, Outline b) {
        for (int i = a.tokens().size() - 1, j = b.tokens().size() - 1; i >= 0 && j >= 0; i--, j--) {
            if (a.tokens().symbol(i) != b.tokens().symbol(j)) {
                return Integer.compare(a.tokens().symbol(i), b.tokens().symbol(j));
            }
        }
        int bySize = Integer.compare(a.tokens().size(), b.tokens().size());
        return bySize != 0 ? bySize : a.text().compareTo(b.text());
    }
}

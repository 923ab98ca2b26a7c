package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.Sounds;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.DivisionWords;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.NameForms;
import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Finds every stretch of a text that could name a province, a city, a district, a zone or a township. Thread-safe. */
final class MentionFinder {
    /** Bounds the work on a text that is no address, or says one over and over. */
    private static final int MOST_MENTIONS = 300;

    private final DivisionGraph graph;
    private final NameTable upper;
    private final NameTable townships;
    private final ZoneFinder zones;

    MentionFinder(DivisionGraph graph) {
        this.graph = graph;
        List<NameForm> upperForms = new ArrayList<>();
        List<NameForm> townshipForms = new ArrayList<>();
        NameForms.of(graph).forEach(form -> (form.rank() == Rank.TOWNSHIP ? townshipForms : upperForms).add(form));
        upper = new NameTable(upperForms);
        townships = new NameTable(townshipForms);
        zones = new ZoneFinder(graph);
    }

    /** Returns mentions in the order of the text. */
    Mentions find(Spelling spelling, int home) {
        Scan scan = new Scan(spelling);
        scan.addUpperLevels();
        scan.addZones(home);
        boolean settled = scan.addTownships(scopes(scan.mentions, home));
        if (!settled && !spelling.pinyin) {
            scan.addTownshipsAnywhere();
        }
        List<Mention> mentions = scan.mentions;
        List<Mention> strays = new ArrayList<>(0);
        for (Mention mention : mentions) {
            if (mention.form().scope() != DivisionGraph.COUNTRY && !isInScope(mention, mentions, spelling, home)) {
                strays.add(mention);
            }
        }
        mentions.removeAll(strays);
        mentions.replaceAll(mention -> mention.startingAt(spelling.startWithItsCorps(mention)));
        mentions.sort(Comparator.comparingInt(Mention::from));
        return new Mentions(graph, mentions);
    }

    /** A local name, such as 中环 or 二十九团, must be exact, and something else must say where the text is. */
    private boolean isInScope(Mention mention, List<Mention> mentions, Spelling spelling, int home) {
        int scope = mention.form().scope();
        for (int i = 0; i < mention.form().stemLength(); i++) {
            if (mention.form().stemChar(i) != spelling.text.at(mention.from() + i)) {
                return false;
            }
        }
        boolean marked = mention.form().rank() == Rank.TOWNSHIP
                ? (mention.from() == 0
                                && mention.form().stemLength() > 2
                                && mention.form().tail().isEmpty())
                        || DivisionWords.CORPS.endsAt(spelling.text, mention.from())
                : spelling.pinyin || spelling.isTraditional();
        return marked
                || graph.holds(scope, home)
                || mentions.stream()
                        .anyMatch(other -> other.from() != mention.from()
                                && other.typos() == 0
                                && graph.holds(scope, other.node())
                                && (other.form().scope() == DivisionGraph.COUNTRY
                                        || other.next() == mention.from()
                                        || mention.next() == other.from()));
    }

    /** Returns the nodes to look for townships under, none inside another: each mention's city, or else province. */
    private int[] scopes(List<Mention> mentions, int home) {
        int[] nodes = new int[mentions.size() + 1];
        int count = 0;
        for (int i = home == DivisionGraph.COUNTRY ? 0 : -1; i < mentions.size(); i++) {
            nodes[count++] = graph.atOrAbove(i < 0 ? home : mentions.get(i).node(), Rank.CITY);
        }
        Arrays.sort(nodes, 0, count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (kept == 0 || !graph.holds(nodes[kept - 1], nodes[i])) {
                nodes[kept++] = nodes[i];
            }
        }
        return Arrays.copyOf(nodes, kept);
    }

    /** The search of one text. */
    private final class Scan {
        final List<Mention> mentions = new ArrayList<>();

        private final Spelling spelling;
        private final int length;
        private final boolean[] followsAName;

        /** Inside an exact full name no other starts, but for one that shares its 市. */
        private final boolean[] inside;

        /** Where a name ends that is beyond doubt. */
        private final boolean[] settled;

        Scan(Spelling spelling) {
            this.spelling = spelling;
            length = spelling.slots.length;
            followsAName = new boolean[length + 1];
            inside = new boolean[length];
            settled = new boolean[length + 1];
        }

        void addUpperLevels() {
            for (int i = 0; i < length && mentions.size() < MOST_MENTIONS; i++) {
                int slot = spelling.slots[i];
                if (slot != Spelling.NO_SLOT && !inside[i]) {
                    int before = mentions.size();
                    addAll(upper, upper.start(slot), upper.end(slot), i);
                    settle(before, i);
                }
            }
        }

        void addZones(int home) {
            for (int end = 2; end <= length && mentions.size() < MOST_MENTIONS; end++) {
                if (!settled[end]) {
                    for (Mention zone : zones.endingAt(end, spelling, mentions, home)) {
                        mentions.add(zone);
                        followsAName[zone.next()] = true;
                    }
                }
            }
        }

        /** Looks after each name, before each suffix and at each boundary, and says if one township is beyond doubt. */
        boolean addTownships(int[] scopes) {
            for (int i = 0; i < length && scopes.length > 0 && mentions.size() < 2 * MOST_MENTIONS; i++) {
                int slot = spelling.slots[i];
                if (slot != Spelling.NO_SLOT
                        && !inside[i]
                        && (followsAName[i] || spelling.isBeforeTownshipSuffix(i) || spelling.isBoundary(i))) {
                    int before = mentions.size();
                    addInScope(slot, scopes, i);
                    if (mentions.size() == before && followsAName[i]) {
                        addByOtherReadings(scopes, i);
                    }
                    if (settle(before, i)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** With nothing above it to go by, a township counts only by its full name, and only before any other name. */
        void addTownshipsAnywhere() {
            int limit = length;
            for (Mention mention : mentions) {
                Rank rank = mention.form().rank();
                boolean solid = (mention.exact() && rank != Rank.TOWNSHIP)
                        || (rank.isAbove(Rank.DISTRICT) && mention.typos() == 0);
                limit = solid && !mention.form().needsParent() ? Math.min(limit, mention.from() + 1) : limit;
            }
            for (int i = 0; i < limit && mentions.size() < 2 * MOST_MENTIONS; i++) {
                int slot = spelling.slots[i];
                for (int entry = slot < 0 ? 0 : townships.start(slot);
                        slot >= 0 && entry < townships.end(slot);
                        entry++) {
                    Mention mention = townships.opens(entry, spelling.text, i)
                            ? Mention.of(townships.form(entry), spelling.text, i, false)
                            : null;
                    if (mention != null
                            && mention.suffixed()
                            && mention.typos() == 0
                            && !spelling.cutsANumber(mention)) {
                        mentions.add(mention);
                    }
                }
            }
        }

        /** The character that was typed may share only its second reading with the right one, as 长 does with 常. */
        private void addByOtherReadings(int[] scopes, int i) {
            for (int first : Sounds.all(spelling.text.at(i))) {
                for (int second : Sounds.all(spelling.text.at(i + 1))) {
                    int slot = NameTable.slot(first, second);
                    if (slot != spelling.slots[i]) {
                        addInScope(slot, scopes, i);
                    }
                }
            }
        }

        private void addInScope(int slot, int[] scopes, int i) {
            for (int scope : scopes) {
                addAll(townships, townships.first(slot, scope), townships.first(slot, graph.end(scope)), i);
            }
        }

        private void addAll(NameTable table, int from, int to, int i) {
            for (int entry = from; entry < to; entry++) {
                // Loading a name costs most of the time, and a typo cannot count with no suffix and no name before it.
                if (table.opens(entry, spelling.text, i)
                        || spelling.pinyin
                        || followsAName[i]
                        || spelling.maySuffixStart(i + table.stemLength(entry))) {
                    Mention mention = Mention.of(table.form(entry), spelling.text, i, spelling.pinyin);
                    if (mention != null && isWorthKeeping(mention) && !spelling.cutsANumber(mention)) {
                        add(mention);
                    }
                }
            }
        }

        /** Drops the shorter and inexact rivals of an exact name straight after what holds it, if there is one. */
        private boolean settle(int first, int i) {
            for (int n = first; n < mentions.size(); n++) {
                Mention winner = mentions.get(n);
                if (winner.exact() && !winner.form().former() && !spelling.pinyin && followsItsParent(winner)) {
                    mentions.subList(first, mentions.size())
                            .removeIf(
                                    other -> other.to() <= winner.to() && (!other.exact() || other.to() < winner.to()));
                    inside[i] = true;
                    settled[winner.to()] = true;
                    return true;
                }
            }
            return false;
        }

        private boolean followsItsParent(Mention mention) {
            for (int n = followsAName[mention.from()] ? mentions.size() - 1 : -1; n >= 0; n--) {
                Mention before = mentions.get(n);
                if (before.next() == mention.from() && graph.holds(before.node(), mention.node())) {
                    return true;
                }
            }
            return false;
        }

        private void add(Mention mention) {
            mentions.add(mention);
            followsAName[mention.next()] |= mention.form().rank() != Rank.TOWNSHIP;
            // In 台中市南区, it is not known yet whether the 市 also starts 市南区.
            boolean shares = inside[Math.max(0, mention.from() - 1)] && followsAName[mention.from() + 1];
            if (mention.exact() && !spelling.pinyin && !mention.form().needsParent() && !shares) {
                Arrays.fill(
                        inside,
                        mention.from() + 1,
                        mention.to() - (DivisionWords.SHARED_SUFFIX.isAt(spelling.text, mention.to() - 1) ? 1 : 0),
                        true);
            }
        }

        /** A short name with a typo in it is nearly always chance, unless it comes straight after what holds it. */
        private boolean isWorthKeeping(Mention mention) {
            if (spelling.pinyin) {
                boolean opensPhrase = !Mention.isIdeograph(spelling.text.at(mention.from() - 1));
                boolean large = mention.form().rank().isAbove(Rank.DISTRICT);
                if (mention.suffixed()) {
                    return spelling.isBoundary(mention.from()) || followsAName[mention.from()];
                }
                // Any two syllables sound like some small place, and so does any person's name.
                return mention.form().rank() != Rank.TOWNSHIP
                        && spelling.endsWord(mention.to())
                        && (opensPhrase || followsItsParent(mention) || (large && spelling.isBoundary(mention.from())));
            }
            if (mention.suffixed() || mention.typos() == 0) {
                return true;
            }
            return followsItsParent(mention)
                    && (mention.form().rank() != Rank.TOWNSHIP || mention.form().stemLength() > 2);
        }
    }
}

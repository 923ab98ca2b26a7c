package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.Sounds;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Finds every stretch of a text that could name a province, city, district or township. Thread-safe. */
final class MentionFinder {
    /** The most characters from the start of a township's name to its suffix, for all but a few. */
    private static final int SUFFIX_WITHIN = 8;

    /** Bounds the work on a text that is no address, or says one over and over. */
    private static final int MOST_MENTIONS = 400;

    private final DivisionGraph graph;
    private final NameTable upper;
    private final NameTable townships;

    MentionFinder(DivisionGraph graph) {
        this.graph = graph;
        List<NameForm> upperForms = new ArrayList<>();
        List<NameForm> townshipForms = new ArrayList<>();
        NameForm.forEach(graph, form -> (form.rank() == Rank.TOWNSHIP ? townshipForms : upperForms).add(form));
        upper = new NameTable(upperForms);
        townships = new NameTable(townshipForms);
    }

    /** Returns mentions in the order of the text. */
    List<Mention> find(Spelling spelling, int home) {
        List<Mention> mentions = new ArrayList<>();
        for (int i = 0; i < spelling.slots.length && mentions.size() < MOST_MENTIONS; i++) {
            int slot = spelling.slots[i];
            for (int entry = slot < 0 ? 0 : upper.start(slot); slot >= 0 && entry < upper.end(slot); entry++) {
                Mention mention = Mention.of(upper.form(entry), spelling.text, i, spelling.pinyin);
                if (mention != null && isWorthKeeping(mention, mentions, spelling)) {
                    mentions.add(mention);
                }
            }
        }
        int uppers = mentions.size();
        addTownships(spelling, scopes(mentions, home), mentions, uppers);
        if (mentions.size() == uppers) {
            addTownshipsAnywhere(spelling, mentions);
        }
        if (mentions.size() > uppers
                && uppers > 0
                && mentions.get(uppers).from() < mentions.get(uppers - 1).from()) {
            mentions.sort(Comparator.comparingInt(Mention::from));
        }
        return mentions;
    }

    /** A short name with a slip in it is nearly always chance, unless it comes straight after what holds it. */
    private boolean isWorthKeeping(Mention mention, List<Mention> earlier, Spelling spelling) {
        if (spelling.pinyin) {
            return spelling.isBoundary(mention.from())
                    && (mention.to() == spelling.text.length()
                            || spelling.isBoundary(mention.to())
                            || !Mention.isIdeograph(spelling.text.at(mention.to()))
                            || mention.suffixed());
        }
        if (mention.suffixed() || mention.slips() == 0) {
            return true;
        }
        for (Mention before : earlier) {
            if (before.next() == mention.from() && graph.holds(before.node(), mention.node())) {
                return mention.form().rank() != Rank.TOWNSHIP
                        || mention.form().stem().length() > 2;
            }
        }
        return false;
    }

    /** Returns ranges of nodes, as starts and ends in turn: the city of each mention, or else all that it holds. */
    private int[] scopes(List<Mention> mentions, int home) {
        int[] ranges = new int[2 * mentions.size() + 2];
        int count = 0;
        for (int i = home == DivisionGraph.COUNTRY ? 0 : -1; i < mentions.size(); i++) {
            int node = graph.atOrAbove(i < 0 ? home : mentions.get(i).node(), Rank.CITY);
            if (!isIn(ranges, count, node)) {
                ranges[count++] = node;
                ranges[count++] = graph.end(node);
            }
        }
        return Arrays.copyOf(ranges, count);
    }

    private void addTownships(Spelling spelling, int[] scopes, List<Mention> mentions, int uppers) {
        boolean[] likely = likelyStarts(spelling, mentions, uppers);
        for (int i = 0; i < likely.length && scopes.length > 0 && mentions.size() < 2 * MOST_MENTIONS; i++) {
            int slot = likely[i] ? spelling.slots[i] : Spelling.NO_SLOT;
            int before = mentions.size();
            addInScope(spelling, slot, i, scopes, mentions);
            if (slot >= 0 && mentions.size() == before) {
                addByOtherReadings(spelling, i, scopes, mentions);
            }
        }
    }

    /** The character that was typed may share only its second reading with the right one, as 长 does with 常. */
    private void addByOtherReadings(Spelling spelling, int i, int[] scopes, List<Mention> mentions) {
        if (!Sounds.hasSeveral(spelling.text.at(i)) && !Sounds.hasSeveral(spelling.text.at(i + 1))) {
            return;
        }
        for (int first : Sounds.all(spelling.text.at(i))) {
            for (int second : Sounds.all(spelling.text.at(i + 1))) {
                int slot = NameTable.slot(first, second);
                addInScope(spelling, slot == spelling.slots[i] ? Spelling.NO_SLOT : slot, i, scopes, mentions);
            }
        }
    }

    private void addInScope(Spelling spelling, int slot, int i, int[] scopes, List<Mention> mentions) {
        for (int entry = slot < 0 ? 0 : townships.start(slot); slot >= 0 && entry < townships.end(slot); entry++) {
            if (isIn(scopes, scopes.length, townships.node(entry))) {
                Mention mention = Mention.of(townships.form(entry), spelling.text, i, spelling.pinyin);
                if (mention != null && isWorthKeeping(mention, mentions, spelling)) {
                    mentions.add(mention);
                }
            }
        }
    }

    /** With nothing above it to go by, a township counts only by its exact name, and only before any other name. */
    private void addTownshipsAnywhere(Spelling spelling, List<Mention> mentions) {
        int limit = spelling.slots.length;
        for (Mention mention : mentions) {
            boolean solid = mention.exact() || (mention.form().rank().isAbove(Rank.DISTRICT) && mention.slips() == 0);
            limit = solid && !mention.form().needsParent() ? Math.min(limit, mention.from() + 1) : limit;
        }
        for (int i = 0; i < limit && !spelling.pinyin && mentions.size() < 2 * MOST_MENTIONS; i++) {
            int slot = spelling.slots[i];
            for (int entry = slot < 0 ? 0 : townships.start(slot); slot >= 0 && entry < townships.end(slot); entry++) {
                Mention mention = Mention.of(townships.form(entry), spelling.text, i, false);
                if (mention != null && mention.suffixed() && mention.slips() == 0) {
                    mentions.add(mention);
                }
            }
        }
    }

    /** A township's name starts at a boundary, after another name, or shortly before a suffix. */
    private static boolean[] likelyStarts(Spelling spelling, List<Mention> mentions, int uppers) {
        boolean[] likely = new boolean[spelling.slots.length];
        Words suffixes = Words.suffixes(Rank.TOWNSHIP);
        int suffix = Integer.MAX_VALUE;
        for (int i = likely.length - 1; i >= 0; i--) {
            likely[i] = suffix - i <= SUFFIX_WITHIN || spelling.isBoundary(i);
            suffix = suffixes.isAt(spelling.text, i) ? i : suffix;
        }
        for (int i = 0; i < uppers; i++) {
            if (mentions.get(i).next() < likely.length) {
                likely[mentions.get(i).next()] = true;
            }
        }
        return likely;
    }

    private static boolean isIn(int[] ranges, int count, int node) {
        for (int i = 0; i < count; i += 2) {
            if (node >= ranges[i] && node < ranges[i + 1]) {
                return true;
            }
        }
        return false;
    }
}

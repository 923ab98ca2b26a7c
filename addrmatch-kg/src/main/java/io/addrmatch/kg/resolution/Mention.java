package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.kg.graph.DivisionWords;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.Zone;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of folded text that could be one division's name.
 *
 * @param next where the next ideograph after it is
 * @param suffixed whether it has a suffix, the division's own or another of its rank
 * @param exact whether it is the whole name, character for character
 * @param typos how many characters only sound or look right
 * @param zone the zone that the text names, if it is one. The form then gives a division that has part of it.
 * @param logShare the logarithm of that part, or else 0
 */
public record Mention(
        NameForm form,
        int from,
        int to,
        int next,
        boolean suffixed,
        boolean exact,
        int typos,
        @Nullable Zone zone,
        float logShare) {

    private static final char FIRST_IDEOGRAPH = 0x3007;

    public int node() {
        return form.node();
    }

    Mention startingAt(int start) {
        return start == from ? this : new Mention(form, start, to, next, suffixed, exact, typos, zone, logShare);
    }

    /** Returns whether it is a zone's name, or a division's with its own suffix and no typo. */
    public boolean isFullName() {
        return exact && (zone != null || !form.tail().isEmpty());
    }

    /** Returns whether it is a division's whole name of today, and one that tells where it is. */
    boolean isOfficialName() {
        return exact && zone == null && !form.former() && !form.needsParent();
    }

    /** Returns the mention of a zone as evidence for one division that has a share of it. */
    static Mention of(Zone zone, Zone.Part part, Rank rank, FoldedText text, int from, int to) {
        NameForm form = NameForm.of(part.node(), rank, "", "");
        return new Mention(
                form, from, to, nextIdeograph(text, to), true, true, 0, zone, (float) Math.log(part.share()));
    }

    /** Returns how a name stands in a text at a position, or null if it does not. In pinyin, sound is all there is. */
    static @Nullable Mention of(NameForm form, FoldedText text, int from, boolean pinyin) {
        int typos = 0;
        for (int i = 0; i < form.stemLength() && typos >= 0; i++) {
            typos = addTypo(typos, form.stemChar(i), text.at(from + i));
        }
        int mostTypos = form.stemLength() + form.tail().length() <= 2 ? 0 : form.stemLength() <= 3 ? 1 : 2;
        if (typos < 0 || (typos > mostTypos && !pinyin)) {
            return null;
        }
        int stemEnd = from + form.stemLength();
        int tailTypos = 0;
        for (int i = 0; i < form.tail().length() && tailTypos >= 0; i++) {
            tailTypos = addTypo(tailTypos, form.tail().charAt(i), text.at(stemEnd + i));
        }
        // A suffix of one character that only sounds right is more likely the start of the next word.
        boolean ownTail = tailTypos == 0
                || (tailTypos > 0 && (pinyin || (tailTypos == 1 && form.tail().length() > 1)));
        int own = ownTail ? form.tail().length() : -1;
        int other =
                form.tail().isEmpty() ? 0 : DivisionWords.suffixes(form.rank()).lengthAt(text, stemEnd);
        boolean suffixed = ownTail || other > 0;
        if (!suffixed && form.is(NameForm.Trait.NEEDS_SUFFIX)) {
            return null;
        }
        int to = stemEnd + Math.max(own, other);
        typos = pinyin ? 0 : typos + (own >= other ? Math.max(0, tailTypos) : 0);
        typos += form.is(NameForm.Trait.MISWRITTEN) ? 1 : 0;
        return new Mention(form, from, to, nextIdeograph(text, to), suffixed, ownTail && typos == 0, typos, null, 0);
    }

    private static int nextIdeograph(FoldedText text, int from) {
        int next = from;
        while (next < text.length() && !isIdeograph(text.at(next))) {
            next++;
        }
        return next;
    }

    static boolean isIdeograph(char c) {
        return c >= FIRST_IDEOGRAPH && c < Symbols.CONTACT;
    }

    /** Counts a character that only sounds right, or returns -1 if it does not even do that. */
    private static int addTypo(int typos, char right, char typed) {
        return right == typed ? typos : Sounds.alike(right, typed) ? typos + 1 : -1;
    }
}

package io.addrmatch.kg.resolution;

import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Words;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of folded text that could be one division's name.
 *
 * @param next where the next ideograph after it is
 * @param suffixed whether it has a suffix, the division's own or another of its rank
 * @param exact whether it is the whole name, character for character
 * @param slips how many characters only sound right
 */
public record Mention(NameForm form, int from, int to, int next, boolean suffixed, boolean exact, int slips) {

    public int node() {
        return form.node();
    }

    /** Returns how a name stands in a text at a position, or null if it does not. In pinyin, sound is all there is. */
    static @Nullable Mention of(NameForm form, FoldedText text, int from, boolean pinyin) {
        int slips = 0;
        for (int i = 0; i < form.stemLength() && slips >= 0; i++) {
            slips = addSlip(slips, form.stemChar(i), text.at(from + i));
        }
        int mostSlips = form.stemLength() + form.tail().length() <= 2 ? 0 : form.stemLength() <= 3 ? 1 : 2;
        if (slips < 0 || (slips > mostSlips && !pinyin)) {
            return null;
        }
        int stemEnd = from + form.stemLength();
        int tailSlips = 0;
        for (int i = 0; i < form.tail().length() && tailSlips >= 0; i++) {
            tailSlips = addSlip(tailSlips, form.tail().charAt(i), text.at(stemEnd + i));
        }
        // A suffix of one character that only sounds right is more likely the start of the next word.
        boolean ownTail = tailSlips == 0
                || (tailSlips > 0 && (pinyin || (tailSlips == 1 && form.tail().length() > 1)));
        int own = ownTail ? form.tail().length() : -1;
        int other = form.tail().isEmpty() ? 0 : Words.suffixes(form.rank()).lengthAt(text, stemEnd);
        boolean suffixed = ownTail || other > 0;
        if (!suffixed && form.needsSuffix()) {
            return null;
        }
        int to = stemEnd + Math.max(own, other);
        int next = to;
        while (next < text.length() && !isIdeograph(text.at(next))) {
            next++;
        }
        slips = pinyin ? 0 : slips + (own >= other ? Math.max(0, tailSlips) : 0);
        return new Mention(form, from, to, next, suffixed, ownTail && slips == 0, slips);
    }

    static boolean isIdeograph(char c) {
        return c >= '〇' && c < Symbols.CONTACT;
    }

    /** Counts a character that only sounds right, or returns -1 if it does not even do that. */
    private static int addSlip(int slips, char right, char typed) {
        return right == typed ? slips : Sounds.alike(right, typed) ? slips + 1 : -1;
    }
}

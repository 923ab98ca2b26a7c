package io.addrmatch.kg.resolution;

import io.addrmatch.core.reading.PersonNames;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Numerals;
import io.addrmatch.core.text.RomanisedAddress;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.kg.graph.DivisionWords;
import io.addrmatch.kg.graph.Rank;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A text as names are looked for in it. */
public final class Spelling {
    static final int NO_SLOT = -1;

    private static final int LONGEST_STEM = 4;

    private static final int LONGEST_NAME = 6;
    private static final Pattern CORPS_NAME = DivisionWords.pattern("CORPS_NAME");
    private static final boolean[] STARTS_SUFFIX = new boolean[Character.MAX_VALUE + 1];
    private static final boolean[] STARTS_TOWNSHIP_SUFFIX = new boolean[Character.MAX_VALUE + 1];

    static {
        DivisionWords.suffixes(Rank.TOWNSHIP)
                .firstCharacters()
                .forEach(c -> STARTS_SUFFIX[c] = STARTS_TOWNSHIP_SUFFIX[c] = true);
        DivisionWords.REGIMENT.firstCharacters().forEach(c -> STARTS_TOWNSHIP_SUFFIX[c] = true);
        DivisionWords.UPPER_SUFFIX.firstCharacters().forEach(c -> STARTS_SUFFIX[c] = true);
    }

    final FoldedText text;
    final boolean pinyin;

    /** The {@link NameTable} slot of the two characters from each position. */
    final int[] slots;

    private final boolean[] beforeTownshipSuffix;

    private final LocatedTokens located;
    private final String typed;

    private Spelling(String typed, FoldedText text, LocatedTokens located, boolean pinyin) {
        this.typed = typed;
        this.located = located;
        this.text = text;
        this.pinyin = pinyin;
        slots = new int[text.length()];
        beforeTownshipSuffix = new boolean[slots.length];
        int suffix = Integer.MAX_VALUE;
        int next = 0;
        for (int i = slots.length - 1; i >= 0; i--) {
            int sound = Mention.isIdeograph(text.at(i)) ? Sounds.of(text.at(i)) : 0;
            slots[i] = sound == 0 || next == 0 ? NO_SLOT : NameTable.slot(sound, next);
            next = sound;
            beforeTownshipSuffix[i] = suffix - i <= LONGEST_NAME;
            suffix = STARTS_TOWNSHIP_SUFFIX[text.at(i)] ? i : suffix;
        }
    }

    /** Takes a text as it is or, if it has no two ideographs in a row, as pinyin. */
    public static Spelling of(String typed) {
        FoldedText text = FoldedText.of(typed);
        LocatedTokens tokens = Tokenizer.locate(text);
        text = withRegimentsSpelt(text);
        for (int i = 1; i < text.length(); i++) {
            if (Mention.isIdeograph(text.at(i)) && Mention.isIdeograph(text.at(i - 1))) {
                return new Spelling(typed, text, tokens, false);
            }
        }
        return new Spelling(typed, RomanisedAddress.wordByWord(tokens), tokens, true);
    }

    /** The official name of 152团 is 一五二团. */
    private static FoldedText withRegimentsSpelt(FoldedText text) {
        FoldedText spelt = text;
        for (int end = 1; end < text.length(); end++) {
            int start = end;
            while (text.at(start - 1) >= '0' && text.at(start - 1) <= '9' && DivisionWords.REGIMENT.isAt(text, end)) {
                start--;
            }
            spelt = start == end ? spelt : spelt.overwrite(start, Numerals.digitByDigit(text.substring(start, end)));
        }
        return spelt;
    }

    public LocatedTokens located() {
        return located;
    }

    /** Returns this text with some spans blanked out. */
    Spelling without(List<Span> spans) {
        FoldedText rest = text;
        for (Span span : spans) {
            rest = span.length() == 0 ? rest : rest.blank(located.start(span.from()), located.end(span.to() - 1));
        }
        return new Spelling(typed, rest, located, pinyin);
    }

    /** Returns this text with all but one span blanked out. */
    Spelling only(Span span) {
        return without(List.of(
                new Span(span.kind(), 0, span.from()),
                new Span(span.kind(), span.to(), located.tokens().size())));
    }

    Span tokensOf(Mention mention) {
        return new Span(SpanKind.DIVISION, located.tokenFrom(start(mention)), located.tokenFrom(end(mention)));
    }

    /** Returns where a mention starts in the original. */
    public int start(Mention mention) {
        return text.start(mention.from());
    }

    public int end(Mention mention) {
        return text.end(mention.to() - 1);
    }

    /** Returns whether a mention is followed at once by what has the form of a township's, a county's or a city's zone's name. */
    public boolean namesUnknownDivisionAfter(Mention mention) {
        Rank rank = mention.form().rank();
        for (int start = mention.next();
                rank.isAbove(Rank.DISTRICT) && start <= mention.next() + LONGEST_STEM;
                start++) {
            if (DivisionWords.DEVELOPMENT_ZONE.isAt(text, start)) {
                return true;
            }
        }
        for (int end = mention.next() + 2;
                rank.isAbove(Rank.TOWNSHIP)
                        && end <= mention.next() + LONGEST_STEM
                        && slots.length > end
                        && slots[end - 2] != NO_SLOT;
                end++) {
            if (DivisionWords.suffixes(Rank.TOWNSHIP).isAt(text, end)
                    || (rank.isAbove(Rank.DISTRICT) && isCountySuffix(end))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a span only fills a level of a form, as 中国 and 市辖区 do. */
    public boolean isPlaceholder(Span span) {
        return DivisionWords.PLACEHOLDER.ends(
                located.tokens().slice(span.from(), span.to()).text());
    }

    /** Returns whether the text has a character of the traditional script. */
    boolean isTraditional() {
        return IntStream.range(0, text.length()).anyMatch(i -> text.wasTraditional(i, typed));
    }

    /** Returns whether a mention is only the end of a regiment's number, or has another number that sounds like it. */
    boolean cutsANumber(Mention mention) {
        return DivisionWords.REGIMENT.endsAt(text, mention.to())
                && Numerals.startsNumeral(text.at(mention.to() - 2))
                && (mention.typos() > 0 || Numerals.startsNumeral(text.at(mention.from() - 1)));
    }

    /** Returns where a mention starts, with any 第八师 or 兵团 before a regiment's name. */
    int startWithItsCorps(Mention mention) {
        if (mention.form().rank() != Rank.TOWNSHIP || !DivisionWords.CORPS.endsAt(text, mention.from())) {
            return mention.from();
        }
        Matcher corps = CORPS_NAME.matcher(text.substring(0, mention.from()));
        return corps.find() ? corps.start() : mention.from();
    }

    int firstIdeograph() {
        int i = 0;
        while (i < text.length() && !Mention.isIdeograph(text.at(i))) {
            i++;
        }
        return i;
    }

    /** Returns whether a road's name of two or three characters follows a mention. */
    boolean isRoadSoonAfter(Mention mention) {
        return DivisionWords.ROAD.isAt(text, mention.to() + 2) || DivisionWords.ROAD.isAt(text, mention.to() + 3);
    }

    /** Returns whether a mention has the usual shape of a person's name, and a gap parts it from more text. */
    boolean isLikeAPerson(Mention mention) {
        return mention.next() > mention.to()
                && mention.next() < text.length()
                && PersonNames.hasUsualShape(located.tokens(), tokensOf(mention));
    }

    /** Returns whether the character at a position starts some division's suffix. */
    boolean maySuffixStart(int i) {
        return STARTS_SUFFIX[text.at(i)];
    }

    /** Returns whether a township's suffix may start within the few characters after a position. */
    boolean isBeforeTownshipSuffix(int i) {
        return beforeTownshipSuffix[i];
    }

    /** Returns whether a word ends just before a position. */
    boolean endsWord(int i) {
        return !Mention.isIdeograph(text.at(i)) || isBoundary(i);
    }

    private boolean isCountySuffix(int i) {
        return DivisionWords.COUNTY.isAt(text, i)
                && !DivisionWords.NO_DISTRICT.isAt(text, i - 1)
                && !DivisionWords.NO_DISTRICT.isAt(text, i)
                && !DivisionWords.NUMERAL.isAt(text, i - 1);
    }

    /** Returns whether a position starts the text or follows something other than a word. */
    boolean isBoundary(int i) {
        char before = text.at(i - 1);
        return !Mention.isIdeograph(before)
                || DivisionWords.LEAD_IN.endsAt(text, i)
                || (pinyin && i < text.length() && text.end(i - 1) < text.start(i));
    }

    /** Returns whether a short name is itself a road's, as that of 敦化路街道 is. */
    boolean endsAsRoad(Mention mention) {
        return DivisionWords.ROAD.endsAt(text, mention.to());
    }

    /** Returns whether a name that ends at a position goes on as a road's, as in 山西北路. */
    boolean isRoadAt(int i) {
        int at = i;
        while (at < i + 2 && DivisionWords.ROAD_PART.isAt(text, at)) {
            at++;
        }
        // Two numerals are a name of their own: 鼓楼五四路.
        if (at == i + 2
                && DivisionWords.NUMERAL.isAt(text, i)
                && DivisionWords.NUMERAL.isAt(text, i + 1)
                && !DivisionWords.TEN.isAt(text, i)) {
            return false;
        }
        return DivisionWords.ROAD.isAt(text, i) || DivisionWords.ROAD.isAt(text, at);
    }
}

package io.addrmatch.core.matching;

import io.addrmatch.core.text.Lexicon;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.core.text.WordFiles;
import java.util.List;
import java.util.function.IntPredicate;

/** The ways in which a query has nearly all of a row's name, and yet names another place. */
public final class Siblings {
    /** The length of a word such as 中学 or 院区. */
    static final int WORD = 2;

    /** No longer than this, what follows a city in a name only says what the place is: 中医院, 人民医院. */
    private static final int LONGEST_KIND = 4;

    private static final List<WordClass> REGIONS =
            List.of(WordClass.DIVISION_NAME, WordClass.PROVINCE_NAME, WordClass.CITY_NAME);
    private static final Lexicon<String> KINDS = read("kinds.txt");
    private static final Lexicon<String> SITES = read("sites.txt");

    private Siblings() {}

    /** 五常中学 is not 五常中心小学. */
    static boolean isOtherKind(Alignment name) {
        int end = name.text().size();
        int last = end < WORD ? -1 : name.inQuery(end - 1);
        if (last < 1 || name.inQuery(end - WORD) == last - 1) {
            return false;
        }
        String theirs = KINDS.get(name.text(), end - WORD, end);
        String ours = KINDS.get(name.query(), last + 1 - WORD, last + 1);
        return theirs != null && ours != null && !theirs.equals(ours);
    }

    /** 浙江省中医院 is not 杭州市中医院. */
    static boolean isOfOtherRegion(Alignment name) {
        Tokens text = name.text();
        int kind = text.size() - 1;
        while (name.inQuery(kind - 1) >= 0 && name.inQuery(kind - 1) + 1 == name.inQuery(kind)) {
            kind--;
        }
        int start = name.inQuery(kind);
        // The row's city may stand just before in another form, as 杭州 for 杭州市.
        boolean sameRegion = name.inQuery(0) >= 0 && start - name.inQuery(0) <= kind + 1;
        return kind >= WORD
                && start >= WORD
                && text.size() - kind <= LONGEST_KIND
                && !sameRegion
                && !name.query().gapBefore(start)
                && endsWithRegion(text, kind)
                && endsWithRegion(name.query(), start);
    }

    /** 中国银行 is not 中国工商银行: each is listed with a short form of its own. */
    static boolean isOtherListedName(Alignment name) {
        if (name.inQuery(0) < 0
                || name.inQuery(name.text().size() - 1) - name.inQuery(0)
                        >= name.text().size() - 1) {
            return false;
        }
        Lexicon.Hit<String> theirs = Abbreviations.ruleAt(name.text(), 0);
        Lexicon.Hit<String> ours = theirs == null ? null : Abbreviations.ruleAt(name.query(), name.inQuery(0));
        return theirs != null
                && ours != null
                && ours.end() - name.inQuery(0) > ours.value().length()
                && theirs.end() > theirs.value().length()
                && !ours.value().equals(theirs.value());
    }

    /** 中医院丁桥分院 is not 中医院. */
    static boolean isOtherSite(Alignment name, IntPredicate stray) {
        int last = name.inQuery(name.text().size() - 1);
        for (int end = last + 1; last >= 0 && stray.test(end); end++) {
            if (end > last + WORD && endsAsASite(name.query(), end + 1)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a word such as 院区 or 分校 ends at a position. */
    public static boolean endsAsASite(Tokens text, int end) {
        return end >= WORD && SITES.get(text, end - WORD, end) != null;
    }

    private static boolean endsWithRegion(Tokens text, int end) {
        return REGIONS.stream().anyMatch(region -> region.lengthBefore(text, end) > 1)
                && WordClass.DISTRICT.lengthBefore(text, end) == 0;
    }

    private static Lexicon<String> read(String file) {
        Lexicon.Builder<String> words = new Lexicon.Builder<>();
        WordFiles.read(Tokenizer.class, file).stream()
                .flatMap(List::stream)
                .forEach(word -> words.put(Tokenizer.tokenize(word), word));
        return words.build();
    }
}

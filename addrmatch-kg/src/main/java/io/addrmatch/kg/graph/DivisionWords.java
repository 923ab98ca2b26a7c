package io.addrmatch.kg.graph;

import static java.util.Objects.requireNonNull;

import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.WordFiles;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One list of {@code suffixes.txt}. */
public final class DivisionWords {
    private static final Map<String, List<String>> LISTS = WordFiles.readByKey(DivisionWords.class, "suffixes.txt");
    private static final List<DivisionWords> SUFFIXES =
            Rank.ALL.stream().map(rank -> new DivisionWords(rank.name())).toList();

    public static final DivisionWords ROAD = new DivisionWords("ROAD");
    public static final DivisionWords ROAD_PART = new DivisionWords("ROAD_PART");
    public static final DivisionWords NAMESAKE = new DivisionWords("NAMESAKE");
    public static final DivisionWords NO_PLACE = new DivisionWords("NO_PLACE");
    public static final DivisionWords LEAD_IN = new DivisionWords("LEAD_IN");
    public static final DivisionWords AFTER_VILLAGE = new DivisionWords("AFTER_VILLAGE");
    public static final DivisionWords UPPER_SUFFIX = new DivisionWords("PROVINCE", "CITY", "DISTRICT");
    public static final DivisionWords NUMERAL = new DivisionWords("NUMERAL");
    public static final DivisionWords NO_DISTRICT = new DivisionWords("NO_DISTRICT");
    public static final DivisionWords COUNTY = new DivisionWords("COUNTY");
    public static final DivisionWords TEN = new DivisionWords("TEN");
    public static final DivisionWords SHARED_SUFFIX = new DivisionWords("SHARED_SUFFIX");
    public static final DivisionWords ZONE =
            new DivisionWords("HIGH_TECH", "ECONOMIC", "NEW_AREA", "INDUSTRIAL", "BONDED", "MODEL_AREA", "OTHER_ZONE");
    public static final DivisionWords DEVELOPMENT_ZONE = new DivisionWords("HIGH_TECH", "ECONOMIC", "NEW_AREA");
    public static final DivisionWords NEW_AREA = new DivisionWords("NEW_AREA");
    public static final DivisionWords BEFORE_ZONE = new DivisionWords("BEFORE_ZONE");
    public static final DivisionWords REGIMENT = new DivisionWords("REGIMENT");
    public static final DivisionWords PLACEHOLDER = new DivisionWords("PLACEHOLDER");
    public static final DivisionWords CORPS = new DivisionWords("CORPS");
    static final DivisionWords MUNICIPALITY = new DivisionWords("MUNICIPALITY");
    static final DivisionWords AUTONOMOUS = new DivisionWords("AUTONOMOUS");
    static final DivisionWords AUTONOMOUS_COUNTY = new DivisionWords("AUTONOMOUS_COUNTY");
    static final DivisionWords NATION = new DivisionWords("NATION");
    static final DivisionWords COMMON_ZONE = new DivisionWords("COMMON_ZONE");
    static final DivisionWords AFTER_ZONE = new DivisionWords("AFTER_ZONE");
    static final DivisionWords PEOPLE = new DivisionWords("PEOPLE");
    static final DivisionWords GENERIC = new DivisionWords("GENERIC");

    /** Longest first. */
    private final String[] words;

    private final WordTrie forwards;
    private final WordTrie backwards;
    private final BitSet lasts = new BitSet();

    private DivisionWords(String... lists) {
        words = Stream.of(lists)
                .flatMap(list -> requireNonNull(LISTS.get(list)).stream())
                .sorted(Comparator.comparingInt(word -> -word.length()))
                .toArray(String[]::new);
        forwards = new WordTrie(words, WordTrie.FORWARDS);
        backwards = new WordTrie(words, WordTrie.BACKWARDS);
        for (String word : words) {
            lasts.set(word.charAt(word.length() - 1));
        }
    }

    public static DivisionWords suffixes(Rank rank) {
        return SUFFIXES.get(rank.depth());
    }

    /** Returns the length of the longest word at a position, or 0. */
    public int lengthAt(FoldedText text, int start) {
        return forwards.longest(text, start, Integer.MAX_VALUE);
    }

    public IntStream firstCharacters() {
        return Arrays.stream(words).mapToInt(word -> word.charAt(0));
    }

    public boolean isAt(FoldedText text, int start) {
        return lengthAt(text, start) > 0;
    }

    /** Returns whether a word ends just before a position. */
    public boolean endsAt(FoldedText text, int end) {
        return lengthBefore(text, end, Integer.MAX_VALUE) > 0;
    }

    /** Returns the length of the longest word below a length that ends just before a position, or 0. */
    public int lengthBefore(FoldedText text, int end, int limit) {
        return backwards.longest(text, end - 1, limit);
    }

    /** Returns the longest word that a name ends in, or empty. */
    String endingOf(String name) {
        for (int w = !name.isEmpty() && lasts.get(name.charAt(name.length() - 1)) ? 0 : words.length;
                w < words.length;
                w++) {
            if (name.endsWith(words[w])) {
                return words[w];
            }
        }
        return "";
    }

    /** Returns whether a position has the suffix of another rank above the villages, as 朝阳区 has for the city 朝阳. */
    public static boolean hasSuffixAt(FoldedText text, int start, Rank own) {
        for (int depth = 0; depth < Rank.VILLAGE.depth(); depth++) {
            Rank rank = Rank.ALL.get(depth);
            if (rank != own
                    && !(own == Rank.TOWNSHIP && rank.isAbove(own))
                    && suffixes(rank).isAt(text, start)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a name holds one of these words. */
    boolean occursIn(String name) {
        for (String word : words) {
            if (name.contains(word)) {
                return true;
            }
        }
        return false;
    }

    public boolean ends(String name) {
        return !endingOf(name).isEmpty();
    }

    boolean endsWith(char c) {
        return lasts.get(c);
    }

    /** Returns the regular expression that a list's one word is. */
    public static Pattern pattern(String key) {
        return Pattern.compile(list(key).get(0));
    }

    /** Returns the words of a list as they stand in the file. */
    static List<String> list(String key) {
        return requireNonNull(LISTS.get(key));
    }

    boolean contains(String word) {
        return lasts.get(word.charAt(word.length() - 1)) && Arrays.asList(words).contains(word);
    }

    /** Takes the longest word off the end of a name that leaves two characters, or returns the name if none does. */
    String strip(String name) {
        for (int w = lasts.get(name.charAt(name.length() - 1)) ? 0 : words.length; w < words.length; w++) {
            if (name.length() - words[w].length() >= 2 && name.endsWith(words[w])) {
                return name.substring(0, name.length() - words[w].length());
            }
        }
        return name;
    }
}

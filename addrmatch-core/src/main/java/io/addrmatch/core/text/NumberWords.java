package io.addrmatch.core.text;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/** The characters of {@code numbers.txt}, by which the tokenizer reads numbers and gives their markers one form. */
public final class NumberWords {
    private static final Map<String, List<String>> LISTS = WordFiles.readByKey(NumberWords.class, "numbers.txt");

    static final List<String> DIGITS = list("DIGITS");
    static final List<String> TENS = list("TENS");
    static final List<String> POWERS = list("POWERS");
    static final List<String> ORDINALS = list("ORDINALS");
    static final List<String> ACCOUNTS = list("ACCOUNTS");
    static final String COUNTED = list("COUNTED").get(0);
    static final String SUB_NUMBERS = list("SUB_NUMBER").get(0);
    static final String NUMBERS = list("NUMBER").get(0);
    static final String FLOORS = list("FLOOR").get(0);
    static final String BUILDINGS = list("BUILDING").get(0);

    /** The 之 of 47之7号, which also stands for a dash between numbers. */
    public static final char SUB_NUMBER = SUB_NUMBERS.charAt(0);

    /** The 号 of a house number. */
    public static final char NUMBER = NUMBERS.charAt(0);

    /** The characters for east, south, west and north. */
    public static final String BEARINGS = list("BEARINGS").get(0);

    /** The characters that start a word for a kilometre. */
    public static final String KILOMETRE = list("KILOMETRE").get(0);

    /** The 门 of 东2门. */
    public static final char GATE = list("GATE").get(0).charAt(0);

    static final char FLOOR = FLOORS.charAt(0);
    static final char BUILDING = BUILDINGS.charAt(0);

    private NumberWords() {}

    private static List<String> list(String key) {
        return requireNonNull(LISTS.get(key), key);
    }
}

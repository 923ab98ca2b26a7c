package io.addrmatch.kg.graph;

import io.addrmatch.Level;
import java.util.List;

/** The five official levels, largest first. */
public enum Rank {
    PROVINCE(0, 2, Level.PROVINCE),
    CITY(1, 4, Level.CITY),
    DISTRICT(2, 6, Level.DISTRICT),
    TOWNSHIP(3, 9, Level.TOWNSHIP),
    VILLAGE(4, 12, Level.VILLAGE);

    public static final List<Rank> ALL = List.of(values());

    private final int depth;
    private final int digits;
    private final Level level;
    private final long unit;

    Rank(int depth, int digits, Level level) {
        this.depth = depth;
        this.digits = digits;
        this.level = level;
        this.unit = (long) Math.pow(10, 12 - digits);
    }

    /** Returns the rank of a code of 2, 4, 6, 9 or 12 digits. */
    static Rank ofCode(String code) {
        for (Rank rank : ALL) {
            if (rank.digits == code.length()) {
                return rank;
            }
        }
        throw new IllegalArgumentException("no code has " + code.length() + " digits");
    }

    public int depth() {
        return depth;
    }

    /** Returns the length of a code of this rank. */
    public int digits() {
        return digits;
    }

    public Level level() {
        return level;
    }

    public boolean isAbove(Rank other) {
        return depth < other.depth;
    }

    /** Returns what a code of this rank is multiplied by to have 12 digits. */
    long unit() {
        return unit;
    }
}

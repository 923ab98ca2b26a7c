package io.addrmatch.kg.graph;

import io.addrmatch.core.text.FoldedText;
import java.util.EnumSet;
import java.util.Set;

/** One way to write a division's name, folded: a stem that tells it from others, and the tail that short names drop. Immutable. */
public final class NameForm {
    /** What sets a form apart from a plain name of today. */
    public enum Trait {
        FORMER,
        /** It was given up so lately that many still write it. */
        RECENT,
        /** It has a character that only looks like the right one. */
        MISWRITTEN,
        /** The stem alone means nothing, or is the job of another form. */
        NEEDS_SUFFIX,
        /** So many divisions have this name that it only counts after one that holds it. */
        NEEDS_PARENT
    }

    private static final int HEAD_LENGTH = Long.SIZE / Character.SIZE;

    private static final Set<Trait> PLAIN = EnumSet.noneOf(Trait.class);

    private final int node;
    private final Rank rank;
    private final String stem;
    private final String tail;
    private final Set<Trait> traits;
    private final int scope;
    private final int formerParent;

    /** The stem's length and first characters again. Reaching them through the string cost a tenth of ParseBenchmark. */
    private final int stemLength;

    private final long head;

    private NameForm(int node, Rank rank, String stem, String tail, Set<Trait> traits, int scope, int formerParent) {
        this.node = node;
        this.rank = rank;
        this.stem = stem;
        // There are only a few hundred tails, which then stay in the cache.
        this.tail = rank == Rank.VILLAGE ? tail : tail.intern();
        this.traits = traits;
        this.scope = scope;
        this.formerParent = formerParent;
        this.stemLength = stem.length();
        long packed = 0;
        for (int i = 0; i < Math.min(stemLength, HEAD_LENGTH); i++) {
            packed |= (long) stem.charAt(i) << (i * Character.SIZE);
        }
        this.head = packed;
    }

    /** Returns the plain form of a name. */
    public static NameForm of(int node, Rank rank, String name) {
        String stem = stem(name, rank);
        NameForm form = of(node, rank, stem, name.substring(stem.length()));
        return DivisionWords.GENERIC.contains(name)
                ? form.with(Trait.NEEDS_SUFFIX).with(Trait.NEEDS_PARENT)
                : form;
    }

    public static NameForm of(int node, Rank rank, String stem, String tail) {
        return new NameForm(node, rank, fold(stem), fold(tail), PLAIN, DivisionGraph.COUNTRY, DivisionGraph.COUNTRY);
    }

    /** Returns a name without its suffix and its peoples: 兰坪 for 兰坪白族普米族自治县. */
    public static String stem(String name, Rank rank) {
        String stem = rank == Rank.PROVINCE && DivisionWords.MUNICIPALITY.ends(name)
                ? name.substring(0, name.length() - 1)
                : DivisionWords.suffixes(rank).strip(name);
        boolean autonomous = DivisionWords.AUTONOMOUS.occursIn(name) || DivisionWords.NATION.occursIn(name);
        for (String before = ""; autonomous && !stem.equals(before); ) {
            before = stem;
            String bare =
                    DivisionWords.NATION.ends(stem) && stem.length() > 2 ? stem.substring(0, stem.length() - 1) : stem;
            String stripped = DivisionWords.PEOPLE.strip(bare);
            // A people of one character is only that before 族: 金秀 keeps its 秀, and 三都水族 loses its 水.
            stem = stem.length() - stripped.length() >= 2 ? stripped : bare;
        }
        return stem;
    }

    public int node() {
        return node;
    }

    /** Returns the rank that this name has or had. */
    public Rank rank() {
        return rank;
    }

    public int stemLength() {
        return stemLength;
    }

    public char stemChar(int i) {
        return i < HEAD_LENGTH ? (char) (head >>> (i * Character.SIZE)) : stem.charAt(i);
    }

    public String tail() {
        return tail;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean former() {
        return is(Trait.FORMER);
    }

    public boolean needsParent() {
        return is(Trait.NEEDS_PARENT);
    }

    /** Returns the division outside which the name means something else, as 中环 does outside Hong Kong, or the country. */
    public int scope() {
        return scope;
    }

    /** Returns another county that the data lists this township under, today or in the past, or the country. */
    public int formerParent() {
        return formerParent;
    }

    String stem() {
        return stem;
    }

    public NameForm with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new NameForm(node, rank, stem, tail, more, scope, formerParent);
    }

    NameForm within(int division) {
        return new NameForm(node, rank, stem, tail, traits, division, formerParent);
    }

    NameForm movedFrom(int county) {
        return new NameForm(node, rank, stem, tail, traits, scope, county);
    }

    private static String fold(String name) {
        char[] folded = name.toCharArray();
        for (int i = 0; i < folded.length; i++) {
            folded[i] = FoldedText.fold(folded[i]);
        }
        return new String(folded);
    }
}

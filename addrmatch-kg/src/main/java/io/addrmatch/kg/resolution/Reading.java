package io.addrmatch.kg.resolution;

import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One path through the graph, and how well it explains a text. Immutable. */
public final class Reading {
    private final int node;
    private final float score;

    /** The last step, and the reading before it. The first step has no mention. */
    private final @Nullable Mention last;

    private final long features;
    private final @Nullable Reading before;

    /** Starts a reading that has used no mention yet. */
    Reading(int node, float score, long features) {
        this(node, score, null, features, null);
    }

    private Reading(int node, float score, @Nullable Mention last, long features, @Nullable Reading before) {
        this.node = node;
        this.score = score;
        this.last = last;
        this.features = features;
        this.before = before;
    }

    /** Returns where the path ends. */
    public int node() {
        return node;
    }

    /** Returns the sum of the features' weights and of the zones' shares, in log-odds. */
    public float score() {
        return score;
    }

    /** Returns the mentions that it explains, in the order of the text. A name that is said twice is there twice. */
    public List<Mention> used() {
        List<Mention> used = before == null ? new ArrayList<>() : before.used();
        if (last != null) {
            used.add(last);
        }
        return used;
    }

    /** Gives the features of each step, for fitting their weights. */
    public void forEachStep(LongConsumer sink) {
        for (Reading step = this; step != null; step = step.before) {
            sink.accept(step.features);
        }
    }

    /** Returns the first mention of a node, if the text has one. Its own name goes before a zone that lies in it. */
    public @Nullable Mention mentionOf(int wanted) {
        Mention earlier = before == null ? null : before.mentionOf(wanted);
        return last != null
                        && last.node() == wanted
                        && (earlier == null || (earlier.zone() != null && last.zone() == null))
                ? last
                : earlier;
    }

    /** Returns the last mention of a zone, which is the smallest if the text has one inside another. */
    public @Nullable Mention zoneMention() {
        return last != null && last.zone() != null ? last : before == null ? null : before.zoneMention();
    }

    /** Returns whether this reading uses another name straight after a mention. */
    public boolean goesOnAfter(Mention mention) {
        return (last != null && last.from() == mention.next()) || (before != null && before.goesOnAfter(mention));
    }

    @Nullable
    Mention last() {
        return last;
    }

    /** Returns whether it has used a division's name of a rank. */
    boolean hasRank(Rank rank) {
        return (last != null && last.zone() == null && last.form().rank() == rank)
                || (before != null && before.hasRank(rank));
    }

    Reading then(int end, Mention mention, long mentionFeatures, float gain) {
        return new Reading(end, score + gain, mention, mentionFeatures, this);
    }
}

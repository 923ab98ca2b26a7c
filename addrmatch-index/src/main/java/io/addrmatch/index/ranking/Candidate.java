package io.addrmatch.index.ranking;

import io.addrmatch.Evidence;
import io.addrmatch.Location;
import io.addrmatch.index.store.PlaceProfile;
import java.util.ArrayList;
import java.util.List;

/** A place and the evidence on it for one query. It belongs to that query's thread, and is filled in as it is ranked. */
@SuppressWarnings("EnumOrdinal") // A stored ranker lists its signals, and is refused if they differ.
public final class Candidate {
    private final int place;
    private final Location location;
    private final PlaceProfile profile;
    private final float[] signals = new float[Signal.ALL.size()];

    /** Which of the query's first 64 tokens the place explains. */
    long explainedTokens;

    float explainedWeight;

    Candidate(int place, Location location, PlaceProfile profile) {
        this.place = place;
        this.location = location;
        this.profile = profile;
    }

    public int place() {
        return place;
    }

    public Location location() {
        return location;
    }

    public PlaceProfile profile() {
        return profile;
    }

    public float get(Signal signal) {
        return signals[signal.ordinal()];
    }

    public boolean has(Signal signal) {
        return get(signal) > 0;
    }

    /** Returns the values in the order of {@link Signal#ALL}. The array is not a copy. */
    public float[] signals() {
        return signals;
    }

    public List<Evidence> evidence() {
        List<Evidence> evidence = new ArrayList<>(signals.length / 2);
        for (int i = 0; i < signals.length; i++) {
            if (signals[i] != 0) {
                evidence.add(new Evidence(Signal.ALL.get(i).label(), signals[i]));
            }
        }
        return evidence;
    }

    void set(Signal signal, float value) {
        signals[signal.ordinal()] = value;
    }

    void set(Signal signal, boolean holds) {
        set(signal, holds ? 1 : 0);
    }

    /** Stores a weight or a count on a logarithmic scale, on which 0 stays 0. */
    void setAmount(Signal signal, float amount) {
        set(signal, amount == 0 ? 0 : (float) Math.log(1 + amount));
    }
}

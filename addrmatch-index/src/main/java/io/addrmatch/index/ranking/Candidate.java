package io.addrmatch.index.ranking;

import io.addrmatch.Evidence;
import io.addrmatch.Location;
import io.addrmatch.core.ranking.Measurements;
import io.addrmatch.index.store.PlaceProfile;
import java.util.ArrayList;
import java.util.List;

/** A place and the evidence on it for one query. It belongs to that query's thread, and is filled in as it is ranked. */
public final class Candidate extends Measurements<Signal> {
    private final int place;
    private final Location location;
    private final PlaceProfile profile;

    /** Which of the query's first 64 tokens the place explains. */
    long explainedTokens;

    float explainedWeight;

    Candidate(int place, Location location, PlaceProfile profile) {
        super(Signal.LABELS.size());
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

    public List<Evidence> evidence() {
        float[] signals = values();
        List<Evidence> evidence = new ArrayList<>(signals.length / 2);
        for (int i = 0; i < signals.length; i++) {
            if (signals[i] != 0) {
                evidence.add(new Evidence(Signal.LABELS.get(i), signals[i]));
            }
        }
        return evidence;
    }
}

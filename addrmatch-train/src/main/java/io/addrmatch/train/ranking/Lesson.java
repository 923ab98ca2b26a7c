package io.addrmatch.train.ranking;

import io.addrmatch.core.text.Door;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Ranker;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.PlaceProfile;
import java.util.List;

/** One exercise's shortlist, reduced to what the ranker learns from: the evidence and the right outputs. */
final class Lesson {
    /** How gradually "near" ends, since a table's points are themselves tens of metres off. */
    private static final double BLUR_METRES = 60;

    final float[][] signals;

    /** The right candidate's position, or -1. */
    final int right;

    final float[] near;
    final float[] onRoad;

    Lesson(Exercise exercise, Shortlist shortlist, AnalysedTable table) {
        List<Candidate> candidates = shortlist.candidates();
        signals = candidates.stream()
                .map(candidate -> candidate.signals().clone())
                .toArray(float[][]::new);
        right = exercise.listed()
                ? candidates.stream().map(Candidate::place).toList().indexOf(exercise.place())
                : -1;
        near = new float[signals.length];
        onRoad = new float[signals.length];
        for (int i = 0; exercise.place() >= 0 && i < signals.length; i++) {
            double metres = candidates
                    .get(i)
                    .location()
                    .metresTo(table.places().get(exercise.place()).location());
            near[i] = (float) (1 / (1 + Math.exp((metres - Ranker.NEAR_METRES) / BLUR_METRES)));
            onRoad[i] = shareRoad(candidates.get(i).profile(), table.profile(exercise.place())) ? 1 : near[i];
        }
    }

    int size() {
        return signals.length;
    }

    private static boolean shareRoad(PlaceProfile a, PlaceProfile b) {
        return a.doors().stream()
                .anyMatch(
                        ours -> b.doors().stream().anyMatch(theirs -> ours.compareStreet(theirs) != Door.Street.OTHER));
    }
}

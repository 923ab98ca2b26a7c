package io.addrmatch.index.ranking;

import static io.addrmatch.index.ranking.Signal.BEHIND_BEST;
import static io.addrmatch.index.ranking.Signal.DOOR_SUPPORT;
import static io.addrmatch.index.ranking.Signal.EQUAL_RIVALS;
import static io.addrmatch.index.ranking.Signal.NAMESAKES;
import static io.addrmatch.index.ranking.Signal.NEIGHBOURHOOD_COVERAGE;
import static io.addrmatch.index.ranking.Signal.NEIGHBOURS;
import static io.addrmatch.index.ranking.Signal.NEIGHBOUR_SUPPORT;
import static io.addrmatch.index.ranking.Signal.NUMBER_AGREES;
import static io.addrmatch.index.ranking.Signal.NUMBER_CLOSENESS;
import static io.addrmatch.index.ranking.Signal.ROAD_AGREES;
import static io.addrmatch.index.ranking.Signal.ROAD_NEARBY;
import static io.addrmatch.index.ranking.Signal.STREET_SUPPORT;

import io.addrmatch.Location;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.query.Request;
import java.util.List;

/** Measures each candidate against the others: how far it is behind, and whether its neighbours agree with it. */
final class RivalEvidence {
    private static final double CLOSE_METRES = 250;
    private static final double WALK_METRES = 600;
    private static final double METRES_PER_DEGREE = 111_195;

    /** Less than any one token weighs. */
    private static final float TIE = 0.02f;

    private RivalEvidence() {}

    static void of(Request request, List<Candidate> candidates) {
        float best = 0;
        for (Candidate candidate : candidates) {
            best = Math.max(best, candidate.explainedWeight);
        }
        float[] votes = new float[candidates.size()];
        for (int i = 0; i < votes.length; i++) {
            candidates.get(i).setAmount(BEHIND_BEST, best - candidates.get(i).explainedWeight);
            votes[i] = (float) Math.exp(candidates.get(i).explainedWeight - best);
        }
        for (int i = 0; i < votes.length; i++) {
            compare(request.tokens(), candidates, votes, i);
            if (request.query().area() != null && candidates.get(i).profile().namesakes() > 0) {
                countNamesakes(candidates.get(i), candidates);
            }
        }
    }

    private static void compare(Tokens query, List<Candidate> candidates, float[] votes, int self) {
        Candidate candidate = candidates.get(self);
        double eastScale = Math.cos(Math.toRadians(candidate.location().lat()));
        long together = 0;
        boolean roadNearby = false;
        int equals = 0;
        float closeVotes = 0;
        float allVotes = 0;
        int closeDoors = 0;
        int allDoors = 0;
        float closeNumbers = 0;
        float allNumbers = 0;
        for (int i = 0; i < votes.length; i++) {
            Candidate other = candidates.get(i);
            double squared = squaredMetres(candidate.location(), other.location(), eastScale);
            boolean close = squared <= CLOSE_METRES * CLOSE_METRES;
            roadNearby |= other.has(ROAD_AGREES) && squared <= WALK_METRES * WALK_METRES;
            together |= close ? other.explainedTokens : 0;
            if (other.has(NUMBER_AGREES)) {
                allDoors++;
                closeDoors += close ? 1 : 0;
            }
            allNumbers += other.get(NUMBER_CLOSENESS);
            closeNumbers += close ? other.get(NUMBER_CLOSENESS) : 0;
            if (i != self) {
                equals += other.explainedWeight >= candidate.explainedWeight - TIE ? 1 : 0;
                allVotes += votes[i];
                closeVotes += close ? votes[i] : 0;
            }
        }
        candidate.set(ROAD_NEARBY, roadNearby);
        candidate.setAmount(EQUAL_RIVALS, equals);
        candidate.setAmount(NEIGHBOURS, closeVotes);
        candidate.set(NEIGHBOUR_SUPPORT, closeVotes / (allVotes + 0.05f));
        candidate.set(DOOR_SUPPORT, closeDoors / (allDoors + 0.5f));
        candidate.set(STREET_SUPPORT, closeNumbers / (allNumbers + 0.5f));
        candidate.set(NEIGHBOURHOOD_COVERAGE, share(query, together));
    }

    /** The count for the whole table takes in places that the filter has ruled out. */
    private static void countNamesakes(Candidate candidate, List<Candidate> candidates) {
        int name = candidate.profile().name().hash();
        long all = candidates.stream()
                .filter(other -> other.profile().name().hash() == name)
                .count();
        candidate.setAmount(NAMESAKES, all - 1f);
    }

    /** A flat map is exact enough at this range, and spares the trigonometry for each pair. */
    private static double squaredMetres(Location a, Location b, double eastScale) {
        double east = (a.lng() - b.lng()) * eastScale * METRES_PER_DEGREE;
        double north = (a.lat() - b.lat()) * METRES_PER_DEGREE;
        return east * east + north * north;
    }

    private static float share(Tokens query, long tokens) {
        float inside = 0;
        float all = 0;
        for (int i = 0; i < Math.min(query.size(), Long.SIZE); i++) {
            if (query.role(i) == Role.PLAIN || query.role(i) == Role.LANDMARK) {
                all += query.weight(i);
                inside += (tokens >>> i & 1) * query.weight(i);
            }
        }
        return all == 0 ? 0 : inside / all;
    }
}

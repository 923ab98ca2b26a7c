package io.addrmatch.index.decision;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.core.matching.AddressMatcher;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Rarity;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.ContextFeature;
import io.addrmatch.index.ranking.Depth;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.store.PlaceProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives the decider real comparisons with made-up probabilities, so that its own rules are all that is tested. */
class DeciderTest {
    private static final Rarity RARITY = new Rarity(new GramIndex.Builder().build(), 1);
    private static final List<Place> PLACES =
            List.of(place("0", "听澜花园二期", "望湖路18号"), place("1", "半山咖啡", "银杏路40号"), place("2", "半山咖啡", "码头街7号"));
    private static final Decider DECIDER = new Decider(0.9);

    private static Place place(String id, String name, String address) {
        return new Place(id, name, address, "", "", new Location(120, 30), Map.of());
    }

    /** Ranks the places in their order, leaving out those of probability 0. */
    private static Ranking ranking(String text, double... probabilities) {
        AnalysedAddress read = AnalysedAddress.of(text);
        Request request = new Request(
                Query.of(text),
                read.with(RARITY.weigh(read.tokens())),
                false,
                List.of(),
                place -> true,
                place -> 1,
                OptionalInt.empty());
        AddressMatcher matcher = new AddressMatcher(request.text(), false);
        List<Ranked> ranked = new ArrayList<>();
        for (int i = 0; i < probabilities.length; i++) {
            Place place = PLACES.get(i);
            Profile row = Profile.of(
                            AnalysedAddress.of(place.name()), Tokens.EMPTY, AnalysedAddress.of(place.address()))
                    .weighed(RARITY);
            Candidate candidate = new Candidate(i, new PlaceProfile(0, 0, row, List.of()), matcher.compare(row));
            if (probabilities[i] > 0) {
                ranked.add(new Ranked(
                        candidate,
                        new FeatureVector.Builder<ContextFeature>(ContextFeature.values().length).build(),
                        probabilities[i],
                        0.9,
                        0.9));
            }
        }
        return new Ranking(request, ranked, Region.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            望湖路18号听澜花园二期                                    | 0.99 | MATCHED     | PLACE
            望湖路18号                                                | 0.99 | MATCHED     | ADDRESS
            望湖路18号听澜花园二期                                    | 0.7  | AMBIGUOUS   | PLACE
            望湖路18号听澜花园二期                                    | 0.1  | APPROXIMATE | ADDRESS
            望湖路20号听澜花园二期                                    | 0.99 | APPROXIMATE | ROAD
            听澜花园三期                                              | 0.99 | APPROXIMATE | VICINITY
            听澜花园二期对面                                          | 0.99 | APPROXIMATE | VICINITY
            杭州市西湖区望湖路18号听澜花园二期 宁波市海曙区码头街7号  | 0.99 | AMBIGUOUS   | PLACE
            户籍宁波市海曙区码头街7号 现住望湖路18号听澜花园二期      | 0.99 | MATCHED     | PLACE
            """)
    void statusFollowsTheProbabilityUnlessTheTextSaysOtherwise(String text, double same, Status status, Level level) {
        Verdict result = DECIDER.decide(ranking(text, same));

        assertThat(List.of(result.status(), result.level())).containsExactly(status, level);
    }

    @Test
    void branchesThatTheTextCannotTellApartAreAmbiguousHoweverSureTheRankerIs() {
        assertThat(DECIDER.decide(ranking("半山咖啡", 0, 0.97, 0.03)).status()).isEqualTo(Status.AMBIGUOUS);
        assertThat(DECIDER.decide(ranking("半山咖啡银杏路", 0, 0.97, 0.03)).status()).isEqualTo(Status.MATCHED);
    }

    @Test
    void searchEndsEarlyOnlyOnASureMatch() {
        assertThat(DECIDER.isEnough(Depth.QUICK, ranking("听澜花园二期", 0.99))).isTrue();
        assertThat(DECIDER.isEnough(Depth.QUICK, ranking("听澜花园二期", 0.92))).isFalse();
        assertThat(DECIDER.isEnough(Depth.QUICK, ranking("听澜花园三期", 0.99))).isFalse();
        assertThat(DECIDER.isEnough(Depth.THOROUGH, ranking("听澜花园三期"))).isTrue();
    }
}

package io.addrmatch.kg.resolution;

import static io.addrmatch.kg.resolution.PathFeature.AFTER_PARENT;
import static io.addrmatch.kg.resolution.PathFeature.AT_HOME;
import static io.addrmatch.kg.resolution.PathFeature.BEFORE_AN_ADDRESS;
import static io.addrmatch.kg.resolution.PathFeature.BURIED_COMMON_WORD;
import static io.addrmatch.kg.resolution.PathFeature.BURIED_FULL_NAME;
import static io.addrmatch.kg.resolution.PathFeature.BURIED_SHORT_NAME;
import static io.addrmatch.kg.resolution.PathFeature.KNOWN_TO_HAVE_MOVED;
import static io.addrmatch.kg.resolution.PathFeature.LIKE_A_PERSON;
import static io.addrmatch.kg.resolution.PathFeature.LONE_FORMER;
import static io.addrmatch.kg.resolution.PathFeature.LONE_NEW_AREA;
import static io.addrmatch.kg.resolution.PathFeature.LONE_OTHER_SUFFIX;
import static io.addrmatch.kg.resolution.PathFeature.LONE_TOWNSHIP;
import static io.addrmatch.kg.resolution.PathFeature.LONE_TYPO;
import static io.addrmatch.kg.resolution.PathFeature.LONE_ZONE;
import static io.addrmatch.kg.resolution.PathFeature.MOVED;
import static io.addrmatch.kg.resolution.PathFeature.OTHER_SUFFIX;
import static io.addrmatch.kg.resolution.PathFeature.SAID_AGAIN;
import static io.addrmatch.kg.resolution.PathFeature.SHORT_AFTER_SHORT;
import static io.addrmatch.kg.resolution.PathFeature.SKIPS_DISTRICT;

import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.DivisionWords;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scores paths by the mentions of one text that lie on them. */
final class PathScorer {
    /** The features of a mention that cannot count where it stands. */
    private static final long UNUSABLE = 0;

    private final DivisionGraph graph;
    private final PathWeights weights;
    private final Spelling spelling;
    private final Mentions mentions;
    private final int home;

    /** Each mention's own features. */
    private final long[] own;

    PathScorer(Mentions mentions, Spelling spelling, PathWeights weights, int home) {
        this.graph = mentions.graph();
        this.weights = weights;
        this.spelling = spelling;
        this.mentions = mentions;
        this.home = home;
        own = new long[mentions.all().size()];
        Arrays.setAll(own, i -> MentionFeatures.of(mentions.all().get(i), mentions, spelling));
    }

    /** Reads the text from the left, taking the best mention on the path at each position. Null if none names its end. */
    @Nullable
    Reading read(int leaf) {
        List<Mention> all = mentions.all();
        long atHome = AT_HOME.when(isAtHome(leaf));
        Reading reading = new Reading(leaf, weights.of(atHome), atHome);
        for (int i = 0; i < all.size(); ) {
            int from = all.get(i).from();
            Mention best = null;
            long bestFeatures = UNUSABLE;
            float bestGain = 0;
            for (; i < all.size() && all.get(i).from() == from; i++) {
                Mention mention = all.get(i);
                long features = graph.holds(mention.node(), leaf) ? features(mention, own[i], reading) : UNUSABLE;
                float gain = features == UNUSABLE ? 0 : weights.of(features) + mention.logShare();
                if (gain > bestGain) {
                    best = mention;
                    bestFeatures = features;
                    bestGain = gain;
                }
            }
            reading = best == null ? reading : reading.then(leaf, best, bestFeatures, bestGain);
        }
        return reading.mentionOf(leaf) == null ? null : reading;
    }

    private boolean isAtHome(int node) {
        return home != DivisionGraph.COUNTRY && (graph.holds(home, node) || graph.holds(node, home));
    }

    private long features(Mention mention, long own, Reading before) {
        Mention previous = before.last();
        // The 市 of 济南市中区 belongs to both names.
        boolean shares = previous != null
                && mention.from() == previous.to() - 1
                && (mention.exact() || mentions.leadsDown(mention))
                && DivisionWords.SHARED_SUFFIX.isAt(spelling.text, mention.from());
        if (previous != null && mention.from() < previous.to() && !shares) {
            return UNUSABLE;
        }
        boolean adjacent = previous != null && previous.next() == mention.from();
        if (mention.zone() != null) {
            return own | AFTER_PARENT.when(adjacent) | LONE_ZONE.when(previous == null);
        }
        if (before.hasRank(mention.form().rank())) {
            boolean whole = mention.suffixed()
                    || (adjacent && (mentions.leadsDown(mention) || spelling.isBoundary(mention.to() + 1)));
            return SAID_AGAIN.when(whole && weights.of(own) > 0);
        }
        if (mentions.isKnownToHaveMoved(mention)) {
            return own | AFTER_PARENT.bit | KNOWN_TO_HAVE_MOVED.bit;
        }
        boolean skipsDistrict = !mention.suffixed()
                && mention.form().rank() == Rank.TOWNSHIP
                && (previous == null || graph.parent(mention.node()) != previous.node());
        if (mentions.leavesAStatedCounty(mention) || isARoad(mention, skipsDistrict, previous)) {
            return UNUSABLE;
        }
        boolean afterParent =
                shares || adjacent || (previous != null && mention.suffixed() && mentions.followsAFullName(mention));
        boolean opensAtHome = previous == null && isAtHome(mention.node()) && spelling.isBoundary(mention.from());
        long features =
                own | MOVED.when(mention.suffixed() && !mention.form().needsParent() && mentions.hasMoved(mention));
        return afterParent || opensAtHome
                ? features
                        | AFTER_PARENT.bit
                        | SKIPS_DISTRICT.when(skipsDistrict && afterParent)
                        | SHORT_AFTER_SHORT.when(
                                previous != null && !previous.suffixed() && !mention.suffixed() && !skipsDistrict)
                : apart(mention, features, previous);
    }

    /**
     * 花园路 is the road, which runs far beyond 花园路街道. It is the township only straight after its county, and only if that has lost
     * its suffix too or another road follows.
     */
    private boolean isARoad(Mention mention, boolean skipsDistrict, @Nullable Mention previous) {
        return !mention.suffixed()
                && mention.form().rank() == Rank.TOWNSHIP
                && spelling.endsAsRoad(mention)
                && (previous == null || skipsDistrict || (previous.suffixed() && !spelling.isRoadSoonAfter(mention)));
    }

    /** Returns the features of a mention that does not come straight after its parent. */
    private long apart(Mention mention, long own, @Nullable Mention previous) {
        NameForm form = mention.form();
        // A province is too large to tell whose 新区 is meant.
        boolean inACity =
                previous != null && (previous.form().rank() != Rank.PROVINCE || graph.isMunicipality(previous.node()));
        if ((form.needsParent() && !inACity)
                || (previous == null && form.rank() == Rank.TOWNSHIP && !mention.suffixed())) {
            return UNUSABLE;
        }
        boolean leadsDown = mentions.leadsDown(mention);
        boolean lone = previous == null && !leadsDown && !mentions.startsWithItsParent(mention);
        boolean otherSuffix = (own & OTHER_SUFFIX.bit) != 0;
        long features = own
                | LONE_TYPO.when(lone && mention.typos() > 0 && !form.is(NameForm.Trait.MISWRITTEN))
                | LONE_OTHER_SUFFIX.when(lone && otherSuffix && form.rank() != Rank.TOWNSHIP)
                | LONE_FORMER.when(lone && form.former())
                | LONE_TOWNSHIP.when(lone && form.rank() == Rank.TOWNSHIP)
                | LONE_NEW_AREA.when(otherSuffix
                        && !leadsDown
                        && form.stemLength() == 2
                        && DivisionWords.NEW_AREA.endsAt(spelling.text, mention.to()));
        if (leadsDown || spelling.isBoundary(mention.from()) || mentions.followsAFullName(mention)) {
            boolean bare = lone && !mention.suffixed();
            return features
                    | BEFORE_AN_ADDRESS.when(bare && standsAlone(mention))
                    | LIKE_A_PERSON.when(bare && form.rank() == Rank.DISTRICT && spelling.isLikeAPerson(mention));
        }
        if (!mention.suffixed()) {
            return own | BURIED_SHORT_NAME.bit;
        }
        if (otherSuffix && form.rank() == Rank.DISTRICT) {
            return UNUSABLE;
        }
        // 万科城北区 is not Xining's 城北区.
        boolean commonWord = form.needsParent()
                || DivisionWords.ROAD_PART.isAt(spelling.text, mention.to() - 2)
                || form.rank() == Rank.TOWNSHIP;
        return features | (commonWord && previous == null ? BURIED_COMMON_WORD : BURIED_FULL_NAME).bit;
    }

    private boolean standsAlone(Mention mention) {
        return mention.next() == spelling.text.length()
                || mention.next() > mention.to()
                || spelling.isRoadSoonAfter(mention)
                || spelling.namesUnknownDivisionAfter(mention);
    }
}

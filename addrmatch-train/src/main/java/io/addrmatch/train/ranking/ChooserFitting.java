package io.addrmatch.train.ranking;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Progress;
import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.parallel.Step;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.kg.compound.Candidate;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import io.addrmatch.kg.compound.Shortlist;
import io.addrmatch.kg.compound.Site;
import io.addrmatch.kg.compound.SiteFeature;
import io.addrmatch.kg.compound.SiteQuery;
import io.addrmatch.kg.compound.SiteSearch;
import io.addrmatch.kg.resolution.AddressResolver;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import io.addrmatch.train.noise.RandomSource;
import io.addrmatch.train.noise.SiteAddressMaker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a graph's ranker by running addresses through the same stages that will serve them. */
public final class ChooserFitting {
    private static final int PER_SITE = 12;
    private static final int FEWEST = 10_000;
    private static final int MOST = 200_000;
    private static final int MOST_COSTLY = 20_000;

    /** The shares of addresses whose site is not in the graph, and of those that name no site at all. */
    private static final double HIDDEN = 0.2;

    private static final double NEARBY = 0.1;
    /** The least share that is for compounds, which in a short table are far outnumbered by the villages. */
    private static final double COMPOUNDS = 0.25;

    private static final int HIDDEN_UNITS = 32;
    private static final float TOWNSHIP_WEIGHT = 0.25f;

    /** A user's label counts for this many generated addresses. */
    private static final int LABEL_WEIGHT = 4;

    /**
     * An address whose answer is known.
     *
     * @param site the site that it means or is near
     * @param answers the sites that are right. If there are none, no site of its kind is.
     */
    public record Case(String text, int site, Set<Integer> answers, Predicate<Entry> usable) {
        @Override
        public String toString() {
            return "Case[" + site + "]";
        }
    }

    private record Asked(Case known, SiteQuery query) {}

    /** What the parts of one estate have in common. */
    private record Estate(Site.Kind kind, int township, int stem) {}

    private final Gazetteer gazetteer;
    private final Map<Estate, List<Integer>> estates;
    private final List<Integer> compounds;
    private final AddressResolver reader;
    private final SiteSearch search;
    private final SiteAddressMaker queries;

    public ChooserFitting(Gazetteer gazetteer, Resolver resolver, SiteSearch search) {
        this.gazetteer = gazetteer;
        this.reader = new AddressResolver(gazetteer.graph(), resolver);
        this.estates =
                IntStream.range(0, gazetteer.sites().size()).boxed().collect(Collectors.groupingBy(this::estateOf));
        this.compounds = IntStream.range(0, gazetteer.sites().size())
                .filter(site -> gazetteer.sites().get(site).kind() == Site.Kind.COMPOUND)
                .boxed()
                .toList();
        this.search = search;
        this.queries = new SiteAddressMaker(gazetteer);
    }

    /** Makes fewer addresses if each is costly, as with a pretrained encoder. */
    public Ranker fit(HeldOut split, List<Case> labelled, boolean costly, RandomSource random, Progress progress) {
        long count = Math.max(
                FEWEST,
                Math.min(
                        costly ? MOST_COSTLY : MOST,
                        (long) PER_SITE * gazetteer.sites().size()));
        List<Case> cases = new ArrayList<>(Stream.generate(random::fork).limit(count).toList().parallelStream()
                .map(roll -> invent(split, roll))
                .toList());
        labelled.forEach(label -> cases.addAll(Collections.nCopies(LABEL_WEIGHT, label)));
        List<TrainingExample> examples = TrainingExample.gather(cases, this::examples, progress, "Sampling");
        return new NetworkTraining(SiteFeature.INPUTS, HIDDEN_UNITS, TOWNSHIP_WEIGHT)
                .fit(examples, random, progress, "Fitting");
    }

    private Case invent(HeldOut split, RandomSource random) {
        boolean hidden = random.chance(HIDDEN);
        boolean fewCompounds = !compounds.isEmpty()
                && compounds.size() < COMPOUNDS * gazetteer.sites().size();
        int site = fewCompounds && random.chance(COMPOUNDS)
                ? random.pick(compounds)
                : hidden
                        ? split.pickHidden(random)
                        : random.below(gazetteer.sites().size());
        if (!hidden && random.chance(NEARBY)) {
            return new Case(queries.nearby(site, random), site, Set.of(), entry -> true);
        }
        Entry name = random.pick(gazetteer.givenNamesOf(site));
        String typed = queries.name(name, random);
        return new Case(
                queries.address(site, typed, random),
                site,
                hidden ? standIns(site, typed) : Set.of(site),
                entry -> !hidden || entry.site() != site);
    }

    /**
     * Returns the sites of a hidden site's estate that can stand for it: the whole if the graph has it, or else a part where the
     * text names none. A road stands for none. This follows from the table and from what was typed, and not from what the ranker sees.
     */
    private Set<Integer> standIns(int hidden, String typed) {
        Tokens text = Tokenizer.tokenize(typed);
        if (WordClass.ROAD.lengthBefore(text, text.size()) > 0) {
            return Set.of();
        }
        Map<Boolean, Set<Integer>> byWhole = estates.getOrDefault(estateOf(hidden), List.of()).stream()
                .filter(site -> site != hidden)
                .collect(Collectors.partitioningBy(
                        site -> !hasPart(gazetteer.entriesOf(site).get(0).name()), Collectors.toSet()));
        Set<Integer> wholes = requireNonNull(byWhole.get(true));
        return wholes.isEmpty() && !hasPart(text) ? requireNonNull(byWhole.get(false)) : wholes;
    }

    private static boolean hasPart(Tokens name) {
        return EstateNames.lengthWithoutPart(name) < name.size();
    }

    private Estate estateOf(int site) {
        Profile text = gazetteer.entriesOf(site).get(0).text();
        return new Estate(
                gazetteer.sites().get(site).kind(),
                gazetteer.township(site),
                text.name().hash(0, text.stemLength()));
    }

    private List<TrainingExample> examples(List<Case> cases) {
        List<Step<Asked, TrainingExample>> steps = cases.stream().map(this::ask).toList();
        return Step.finish(steps, asked -> {
            List<Shortlist> found =
                    search.retrieve(asked.stream().map(Asked::query).toList());
            return IntStream.range(0, asked.size())
                    .mapToObj(i -> example(asked.get(i).known(), found.get(i)))
                    .toList();
        });
    }

    private Step<Asked, TrainingExample> ask(Case known) {
        Resolved resolved =
                reader.resolve(known.text(), gazetteer.area(), text -> gazetteer.compoundsIn(text, known.usable()));
        Optional<SiteQuery> query = SiteQuery.of(resolved, gazetteer, known.usable());
        return query.isPresent() ? Step.waiting(new Asked(known, query.get())) : Step.done(TrainingExample.EMPTY);
    }

    /** Puts the candidates of the answer's kind first, since only they compete. */
    private TrainingExample example(Case known, Shortlist shortlist) {
        Site.Kind kind = gazetteer.sites().get(known.site()).kind();
        List<Candidate> candidates = shortlist.candidates();
        List<Integer> order = IntStream.range(0, candidates.size())
                .boxed()
                .sorted(Comparator.comparing(i -> candidates.get(i).site().kind() != kind))
                .toList();
        List<Integer> right = IntStream.range(0, order.size())
                .filter(rank ->
                        known.answers().contains(candidates.get(order.get(rank)).number()))
                .boxed()
                .toList();
        int township = gazetteer.township(known.site());
        return new TrainingExample(
                order.stream().map(shortlist::inputs).toList(),
                (int) candidates.stream()
                        .filter(candidate -> candidate.site().kind() == kind)
                        .count(),
                right.isEmpty() ? -1 : right.get(Math.floorMod(known.text().hashCode(), right.size())),
                order.stream()
                        .map(i -> new float[] {candidates.get(i).township() == township ? 1 : 0})
                        .toList());
    }
}

package io.addrmatch.train.ranking;

import io.addrmatch.Progress;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.kg.compound.Clue;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.Prospect;
import io.addrmatch.kg.compound.Site;
import io.addrmatch.kg.compound.SiteSearch;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import io.addrmatch.train.noise.Dice;
import io.addrmatch.train.noise.SiteQueries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
    private static final int HIDDEN_UNITS = 64;
    private static final float TOWNSHIP_WEIGHT = 0.25f;

    /** A user's label counts for this many generated addresses. */
    private static final int LABEL_WEIGHT = 4;

    /**
     * An address whose answer is known.
     *
     * @param site the site that it means or is near
     * @param listed whether that site is the answer. If not, none of its kind is.
     */
    public record Case(String text, int site, boolean listed, Predicate<Entry> usable) {
        @Override
        public String toString() {
            return "Case[" + site + "]";
        }
    }

    private final Gazetteer gazetteer;
    private final Resolver resolver;
    private final SiteSearch search;
    private final SiteQueries queries;

    public ChooserFitting(Gazetteer gazetteer, Resolver resolver, SiteSearch search) {
        this.gazetteer = gazetteer;
        this.resolver = resolver;
        this.search = search;
        this.queries = new SiteQueries(gazetteer);
    }

    /** Makes fewer addresses if each is costly, as with a pretrained encoder. */
    public Ranker fit(HeldOut split, List<Case> labelled, boolean costly, Dice dice, Progress progress) {
        long count = Math.max(
                FEWEST,
                Math.min(
                        costly ? MOST_COSTLY : MOST,
                        (long) PER_SITE * gazetteer.sites().size()));
        List<Case> cases = new ArrayList<>(Stream.generate(dice::fork).limit(count).toList().parallelStream()
                .map(roll -> invent(split, roll))
                .toList());
        labelled.forEach(label -> cases.addAll(Collections.nCopies(LABEL_WEIGHT, label)));
        List<Lesson> lessons = Lesson.gather(cases, this::lessons, progress, "Sampling");
        return new NetworkTraining(Clue.LABELS, HIDDEN_UNITS, TOWNSHIP_WEIGHT).fit(lessons, dice, progress, "Fitting");
    }

    private Case invent(HeldOut split, Dice dice) {
        boolean hidden = dice.chance(HIDDEN);
        int site =
                hidden ? split.pickHidden(dice) : dice.below(gazetteer.sites().size());
        if (!hidden && dice.chance(NEARBY)) {
            return new Case(queries.nearby(site, dice), site, false, entry -> true);
        }
        Entry name = dice.pick(gazetteer.givenNamesOf(site));
        return new Case(
                queries.address(site, queries.name(name, dice), dice),
                site,
                !hidden,
                entry -> !hidden || entry.site() != site);
    }

    private List<Lesson> lessons(List<Case> cases) {
        List<Optional<Inquiry>> inquiries = cases.stream()
                .map(known -> Optional.ofNullable(
                        Inquiry.of(Resolved.of(known.text(), gazetteer.area(), resolver), gazetteer, known.usable())))
                .toList();
        Iterator<List<Prospect>> found = search.retrieve(
                        inquiries.stream().flatMap(Optional::stream).toList())
                .iterator();
        List<Lesson> lessons = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            lessons.add(lesson(cases.get(i), inquiries.get(i).isEmpty() ? List.of() : found.next()));
        }
        return lessons;
    }

    private Lesson lesson(Case known, List<Prospect> retrieved) {
        List<Prospect> prospects = new ArrayList<>(retrieved);
        Site.Kind kind = gazetteer.sites().get(known.site()).kind();
        prospects.sort(Comparator.comparing(
                prospect -> gazetteer.sites().get(prospect.site()).kind() != kind));
        List<Prospect> competing = prospects.stream()
                .filter(prospect -> gazetteer.sites().get(prospect.site()).kind() == kind)
                .toList();
        int township = gazetteer.township(known.site());
        int right = IntStream.range(0, competing.size())
                .filter(i -> isRight(competing.get(i), known))
                .findFirst()
                .orElse(-1);
        return new Lesson(
                prospects.stream().map(Prospect::values).toList(),
                competing.size(),
                right,
                prospects.stream()
                        .map(prospect -> new float[] {gazetteer.township(prospect.site()) == township ? 1 : 0})
                        .toList());
    }

    /** Where the graph lacks a compound's 二区 the compound is the answer, and where it has only the parts, one of them. */
    private boolean isRight(Prospect prospect, Case known) {
        if (known.listed()) {
            return prospect.site() == known.site();
        }
        boolean whole = prospect.has(Clue.NAME_WHOLE) && prospect.has(Clue.BEFORE_PART);
        boolean part = prospect.has(Clue.STEM_WHOLE)
                && !prospect.has(Clue.UNEXPLAINED_WEIGHT)
                && !prospect.has(Clue.ONLY_ITS_ROAD)
                && !prospect.has(Clue.BEFORE_ROAD)
                && !prospect.has(Clue.NAME_LABEL_CONFLICT);
        return (whole || part) && gazetteer.township(prospect.site()) == gazetteer.township(known.site());
    }
}

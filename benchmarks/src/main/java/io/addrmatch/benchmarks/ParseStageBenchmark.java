package io.addrmatch.benchmarks;

import io.addrmatch.ParseOptions;
import io.addrmatch.Preset;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.text.FoldedText;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.kg.Assembler;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.Chooser;
import io.addrmatch.kg.compound.Clue;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.Prospect;
import io.addrmatch.kg.compound.SiteSearch;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of each stage of parsing, on inputs that the stages before it have prepared.  */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class ParseStageBenchmark {
    private record Retrieved(Choice official, Inquiry inquiry, List<Prospect> prospects) {}

    @Param(Inputs.SAMPLE)
    public String queries;

    @Param(Inputs.SAMPLE)
    public String graph;

    private DivisionGraph divisions;
    private Resolver resolver;
    private SiteSearch search;
    private Chooser chooser;
    private Round<Resolved> resolved;
    private Round<Retrieved> retrieved;

    @Setup
    public void prepare() throws IOException {
        GraphFiles files = Inputs.graphFiles(graph);
        divisions = DivisionGraph.china(List.of());
        resolver = new Resolver(divisions);
        Gazetteer gazetteer = new Gazetteer(divisions, resolver, files.readContent());
        search = new SiteSearch(
                gazetteer, null, false, ParseOptions.builder().build().topK(), Preset.DEFAULT);
        chooser = new Chooser(gazetteer, Ranker.read(files.ranker(), Clue.LABELS), Preset.DEFAULT);
        List<Resolved> all = Inputs.texts(queries).stream()
                .map(text -> Resolved.of(text, gazetteer.area(), resolver))
                .toList();
        List<Retrieved> inside = new ArrayList<>();
        for (Resolved one : all) {
            Inquiry inquiry = Inquiry.of(one, gazetteer, entry -> true);
            if (inquiry != null) {
                inside.add(new Retrieved(
                        Choice.of(one.resolution(), divisions),
                        inquiry,
                        search.retrieve(List.of(inquiry)).get(0)));
            }
        }
        resolved = new Round<>(all);
        retrieved = new Round<>(inside);
    }

    @Benchmark
    public Object normalise() {
        return Tokenizer.locate(FoldedText.of(resolved.next().text())).withContacts();
    }

    @Benchmark
    public Object findAndResolve() {
        Resolved next = resolved.next();
        return resolver.resolve(next.spelling(), next.home());
    }

    @Benchmark
    public Object cutAndMask() {
        Resolved next = resolved.next();
        return Assembler.parts(next, Choice.of(next.resolution(), divisions), divisions);
    }

    @Benchmark
    public Object retrieve() {
        return search.retrieve(List.of(retrieved.next().inquiry()));
    }

    @Benchmark
    public Object choose() {
        Retrieved next = retrieved.next();
        return chooser.choose(next.official(), next.inquiry(), chooser.judge(next.prospects()));
    }
}

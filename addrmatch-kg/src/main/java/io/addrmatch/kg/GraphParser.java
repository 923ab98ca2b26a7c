package io.addrmatch.kg;

import io.addrmatch.AddressParser;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParseQuery;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Query;
import io.addrmatch.core.parallel.Gate;
import io.addrmatch.core.parallel.OrderedWorkers;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the stages of parsing for any number of threads. */
final class GraphParser implements AddressParser {
    private final DivisionGraph graph;
    private final Resolver resolver;
    private final @Nullable BuiltGraph built;
    private final Assembler assembler;
    private final int home;
    private final OrderedWorkers workers;
    private final Gate gate;

    /** Takes over the built graph, if there is one. */
    GraphParser(DivisionGraph graph, Resolver resolver, int home, @Nullable BuiltGraph built, ParseOptions options) {
        this.graph = graph;
        this.resolver = resolver;
        this.built = built;
        this.home = home;
        this.assembler = new Assembler(
                graph,
                built == null ? township -> Optional.empty() : built.gazetteer()::centre,
                options.requiredLevel());
        this.workers = new OrderedWorkers(options.threads());
        this.gate = new Gate("parser", built == null ? () -> {} : built);
    }

    @Override
    public ParsedAddress parse(ParseQuery query) {
        return gate.pass(() -> run(query));
    }

    @Override
    public Stream<ParsedAddress> parseAll(Stream<ParseQuery> queries) {
        return workers.map(
                queries, chunk -> gate.pass(() -> chunk.stream().map(this::run).toList()));
    }

    private ParsedAddress run(ParseQuery query) {
        if (query.text().length() > Query.MAX_LENGTH) {
            return ParsedAddress.invalid(query.text(), "the text is longer than " + Query.MAX_LENGTH + " characters");
        }
        int near =
                query.near().isBlank() ? home : resolver.division(query.near().strip(), home);
        if (near == DivisionGraph.COUNTRY && !query.near().isBlank()) {
            return ParsedAddress.invalid(query.text(), "the home area is not one known division");
        }
        Resolved resolved = Resolved.of(query.text(), near, resolver);
        if (resolved.located().tokens().isEmpty()) {
            return ParsedAddress.invalid(query.text(), "the text is empty, or has no letters or digits");
        }
        Choice official = Choice.of(resolved.resolution(), graph);
        return assembler.assemble(resolved, built == null ? official : built.refine(resolved, official));
    }

    @Override
    public int dataYear() {
        return graph.year();
    }

    @Override
    public void close() {
        workers.close();
        gate.close();
    }
}

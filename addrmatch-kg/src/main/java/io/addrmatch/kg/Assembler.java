package io.addrmatch.kg;

import io.addrmatch.Compound;
import io.addrmatch.Division;
import io.addrmatch.Division.Source;
import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Part;
import io.addrmatch.Status;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.Landmark;
import io.addrmatch.core.reading.Span;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.Zone;
import io.addrmatch.kg.resolution.Mention;
import io.addrmatch.kg.resolution.Resolved;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a choice out as a result: each level with its source, the street-level parts, the point. Thread-safe. */
final class Assembler {
    private final DivisionGraph graph;
    private final Points points;
    private final Level requiredLevel;
    private final boolean anyCentre;

    /** Each node as an inferred level, made on first use. Threads may race, but only to store equal records. */
    private final @Nullable Division[] inferred;

    Assembler(DivisionGraph graph, Points points, ParseOptions options) {
        this.graph = graph;
        this.points = points;
        this.requiredLevel = options.requiredLevel();
        this.anyCentre = options.centres();
        this.inferred = new Division[graph.size()];
    }

    ParsedAddress assemble(Resolved resolved, Choice choice) {
        Vouched vouched = new Vouched(resolved, choice, graph);
        AddressParts parts = new AddressParts(resolved, vouched);
        List<Part> pieces = parts.cut();
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        flags.addAll(choice.flags());
        List<Division> divisions = new ArrayList<>(Rank.ALL.size());
        addDivisions(choice.node(), resolved, divisions, flags);
        Compound compound = choice.compound();
        Level level = compound != null
                ? Level.COMPOUND
                : divisions.isEmpty()
                        ? null
                        : divisions.get(divisions.size() - 1).level();
        Choice qualified = level == null ? choice : qualify(choice, level, resolved);
        String zone = zone(resolved, choice.node());
        Point point = point(choice, divisions, pieces);
        return new ParsedAddress(
                qualified.status(),
                Optional.ofNullable(level),
                choice.confidence(),
                flags,
                divisions,
                Optional.ofNullable(compound),
                point == null ? Optional.empty() : Optional.of(point.location()),
                point == null ? Optional.empty() : Optional.of(point.level()),
                pieces,
                Mask.of(resolved, vouched, parts, graph),
                choice.alternatives(),
                qualified.message(),
                zone,
                StandardForm.of(resolved, choice, zone, parts, graph),
                Contacts.in(pieces));
    }

    /** A zone that the text names counts if the result lies in or above its city. */
    private String zone(Resolved resolved, int node) {
        if (node == DivisionGraph.COUNTRY) {
            return "";
        }
        Zone named = resolved.resolution().zone();
        if (named != null && (graph.holds(named.holder(), node) || graph.holds(node, named.holder()))) {
            return named.name();
        }
        return graph.rank(node).isAbove(Rank.TOWNSHIP)
                ? ""
                : graph.zones()
                        .ofCode(inferred(graph.atOrAbove(node, Rank.TOWNSHIP)).code())
                        .map(Zone::name)
                        .orElse("");
    }

    private Choice qualify(Choice choice, Level level, Resolved resolved) {
        boolean cityIsItsDistrict = level == Level.CITY
                && requiredLevel == Level.DISTRICT
                && graph.holds(choice.node(), choice.node() + 1)
                && graph.rank(choice.node() + 1) == Rank.TOWNSHIP;
        if (level.compareTo(requiredLevel) > 0 && !cityIsItsDistrict) {
            return choice.approximate(
                    "the text gives no " + requiredLevel.name().toLowerCase(Locale.ROOT));
        }
        Mention last = choice.compound() == null && !choice.flags().contains(Flag.CONFIRMED)
                ? resolved.resolution().best().mentionOf(choice.node())
                : null;
        if (last != null && isPointedAt(resolved.tokensOf(last), resolved.address())) {
            return choice.approximate("the text names a spot next to this place");
        }
        return last != null
                        && !resolved.resolution().best().goesOnAfter(last)
                        && resolved.spelling().namesUnknownDivisionAfter(last)
                ? choice.approximate("the text names a lower division that this one does not have")
                : choice;
    }

    private static boolean isPointedAt(Span name, Address address) {
        Span next = address.spanAt(name.to());
        return next != null && Landmark.isPointedAtBy(address, next);
    }

    private void addDivisions(int node, Resolved resolved, List<Division> divisions, Set<Flag> flags) {
        if (node == DivisionGraph.COUNTRY) {
            return;
        }
        addDivisions(graph.parent(node), resolved, divisions, flags);
        Division division = inferred(node);
        Mention mention = resolved.resolution().best().mentionOf(node);
        if (mention == null || (mention.zone() != null && graph.rank(node) != Rank.TOWNSHIP)) {
            flags.add(Flag.INFERRED);
        } else {
            if (mention.typos() > 0) {
                flags.add(Flag.CORRECTED);
            }
            if (mention.form().former()) {
                flags.add(Flag.FORMER_NAME);
            }
            Source source = mention.typos() > 0 || mention.form().former() ? Source.CORRECTED : Source.READ;
            division = with(
                    division,
                    division.level(),
                    source,
                    resolved.spelling().start(mention),
                    resolved.spelling().end(mention));
        }
        divisions.add(division);
        if (graph.isMunicipality(node)) {
            divisions.add(with(division, Level.CITY, division.source(), division.start(), division.end()));
        }
    }

    private Division inferred(int node) {
        Division division = inferred[node];
        if (division == null) {
            Optional<Location> centre = points.centre(node);
            division = new Division(
                    graph.rank(node).level(), graph.name(node), graph.code(node), centre, Source.INFERRED, -1, -1);
            // Villages are too many to keep, and each is rarely asked for.
            inferred[node] = graph.rank(node) == Rank.VILLAGE ? null : division;
        }
        return division;
    }

    private static Division with(Division division, Level level, Source source, int start, int end) {
        return new Division(level, division.name(), division.code(), division.centre(), source, start, end);
    }

    private record Point(Location location, Level level) {}

    /** A district's centre in place of a finer address would make a false cluster on a map. */
    private @Nullable Point point(Choice choice, List<Division> divisions, List<Part> parts) {
        if (choice.compound() != null && choice.compound().location() != null) {
            return new Point(points.ofTable(choice.compound().location()), Level.COMPOUND);
        }
        for (int i = divisions.size() - 1; i >= 0; i--) {
            Division division = divisions.get(i);
            boolean fine = division.level().compareTo(Level.TOWNSHIP) <= 0;
            if (!fine
                    && !anyCentre
                    && (i < divisions.size() - 1 || choice.status() != Status.MATCHED || saysMore(parts))) {
                break;
            }
            if (division.centre().isPresent()) {
                return new Point(division.centre().get(), division.level());
            }
        }
        return null;
    }

    private static boolean saysMore(List<Part> parts) {
        for (Part part : parts) {
            if (part.kind() != Part.Kind.DIVISION
                    && part.kind() != Part.Kind.SEPARATOR
                    && part.kind() != Part.Kind.CONTACT) {
                return true;
            }
        }
        return false;
    }
}

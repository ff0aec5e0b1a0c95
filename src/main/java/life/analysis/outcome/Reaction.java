package life.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import life.analysis.Analysis;
import life.analysis.Census;
import life.analysis.Census.ObjectCount;
import life.analysis.circuit.LibraryParts;
import life.analysis.circuit.Spaceship;
import life.analysis.outcome.Machinery.Component;
import life.analysis.outcome.Outcome.Rating;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.text.Counts;
import life.text.Sentences;

/**
 * The difference between what the two sides of an encounter come to together and what they come to alone: the {@link
 * Machinery} that is lost or new, the {@link Departures} that change, and any loop in which ships are caught.
 */
final class Reaction {

    private static final int MAX_KINDS_NAMED = 3;

    /** One side as it is now, and what it comes to alone. */
    private record Reactant(Board cells, Machinery machinery, SteadyState alone) {

        /** Whether it is still lifes and oscillators, and nothing else. */
        boolean isPassive() {
            return alone.isFound()
                    && alone.ships().isEmpty()
                    && cells.minus(Machinery.envelopeOf(machinery.components())).isEmpty();
        }
    }

    private final Encounter encounter;
    private final SteadyState end;
    private final Simulator simulator;
    private final Analysis analysis;
    private final Reactant rest;
    private final Reactant piece;
    private final DepartureChanges departures;

    /** The machinery of both sides, at rest. */
    private final Board idle;

    /** The components of that machinery that are missing at the end. */
    private final List<Component> missing;

    /** The missing components that would have survived if their side had been alone. */
    private final List<Component> lost;

    /** The reaction of two sides that come to this state together. */
    Reaction(Encounter encounter, SteadyState end, Simulator simulator) {
        this.encounter = encounter;
        this.end = end;
        this.simulator = simulator;
        this.analysis = new Analysis(simulator.engine()).withWatcher(simulator.token()::isCancelled);
        this.rest = reactant(encounter.rest().board());
        this.piece = reactant(encounter.piece());
        this.idle = rest.machinery.idle().union(piece.machinery.idle());
        this.missing = end.lacking(components(), simulator);
        this.lost = new ArrayList<>(missing);
        lost.removeAll(madeByNeither(missing));
        this.departures =
                new DepartureChanges(Departures.of(rest.alone, piece.alone), Departures.of(end), this::nounOf);
    }

    Outcome outcome() {
        Board debris = end.isFound() ? debris() : idle.cleared();
        boolean differs = !lost.isEmpty() || !debris.isEmpty();
        if (differs && end.returnsTo(encounter.startOf(encounter.together()), simulator)) {
            // The sides complete each other, as a gun and its block do. What each would become alone is of no interest.
            String repeat = end.period() == 1 ? "stay still" : "repeat with period " + Counts.grouped(end.period());
            return outcome(Rating.CLEAN, "together they " + repeat, departures.additions());
        }
        Optional<String> broken = lost.isEmpty() ? Optional.empty() : brokenMachine();
        if (broken.isPresent()) {
            return outcome(Rating.DAMAGE, broken.get(), List.of());
        }
        Optional<String> loss = lostObjects();
        Rating unclean = loss.isPresent() ? Rating.DAMAGE : Rating.REACTION;
        if (!end.isFound()) {
            return outcome(unclean, loss.orElse("they react"), List.of("Life cannot tell how it ends"));
        }
        if (!debris.isEmpty()) {
            String objects = objectsIn(debris)
                    .map(census -> census.summary(MAX_KINDS_NAMED))
                    .orElse("something new");
            return outcome(
                    unclean,
                    loss.map(clause -> clause + ", leaving ").orElse("they leave ") + objects,
                    departures.additions());
        }
        if (!rest.alone.isFound() || !piece.alone.isFound() || (!piece.isPassive() && changesWhatASideMakes())) {
            return outcome(unclean, loss.orElse("they leave nothing new"), departures.additions());
        }
        return fateOfShips(loss, unclean);
    }

    /** The outcome of a reaction that leaves no debris. */
    private Outcome fateOfShips(Optional<String> loss, Rating unclean) {
        List<String> clauses = new ArrayList<>(loss.stream().toList());
        boolean isClean = lost.isEmpty() && !departures.thinsStream();
        Optional<Integer> loop = new LoopSearch(end, simulator).periodOfLoopNotIn(List.of(rest.alone, piece.alone));
        if (loop.isPresent()) {
            clauses.add("a loop of period " + Counts.grouped(loop.get()));
            clauses.addAll(departures.additions());
        } else if (losesShipOfLoop(rest) || losesShipOfLoop(piece)) {
            isClean = false;
            clauses.add("a ship is taken out of its loop");
            clauses.addAll(departures.additions());
        } else {
            clauses.addAll(departures.changes(lost.isEmpty() && (rest.isPassive() || piece.isPassive())));
        }
        if (clauses.isEmpty()) {
            clauses.add(missing.isEmpty() ? "they react, and nothing is harmed" : "they react, and leave nothing new");
        }
        return outcome(isClean ? Rating.CLEAN : unclean, clauses.get(0), clauses.subList(1, clauses.size()));
    }

    private boolean losesShipOfLoop(Reactant side) {
        return new LoopSearch(side.alone, simulator)
                .periodOfLoopNotIn(List.of(end))
                .isPresent();
    }

    /** Names the guns or the known reflector that have lost components. What is left of them is of no interest. */
    private Optional<String> brokenMachine() {
        long guns = Stream.of(rest.machinery, piece.machinery)
                .flatMap(machinery -> machinery.components().stream()
                        .filter(component ->
                                lost.contains(component) && component.forms().size() > 1)
                        .map(component ->
                                machinery.idle().withEdges(Edges.INFINITE).intersection(component.envelope())))
                .filter(cells -> !SteadyState.of(new Moment(cells, 0), encounter.horizon(), simulator)
                        .streams()
                        .isEmpty())
                .count();
        return guns > 0
                ? Optional.of(guns == 1 ? "a gun is destroyed" : guns + " guns are destroyed")
                : LibraryParts.reflectorWith(Machinery.envelopeOf(lost), idle)
                        .map(name -> "the " + name + " is broken");
    }

    /** Such as "a block is destroyed". Objects that a side has yet to make are left out. */
    private Optional<String> lostObjects() {
        Board sides = rest.cells.union(piece.cells);
        Board cells = idle.intersection(Machinery.envelopeOf(
                lost.stream().filter(component -> component.mayBeOn(sides)).toList()));
        return Optional.of(cells)
                .filter(destroyed -> !destroyed.isEmpty())
                .map(destroyed ->
                        objectsIn(destroyed).map(Reaction::asSubject).orElse("part of the pattern is") + " destroyed");
    }

    /** What stays at the end, and is neither surviving machinery nor something that a side makes alone. */
    private Board debris() {
        Board surviving = Machinery.envelopeOf(components().stream()
                .filter(component -> !missing.contains(component))
                .toList());
        Machinery atEnd = Machinery.of(end.core(), simulator);
        List<Component> unknown = atEnd.components().stream()
                .filter(component -> !component.isOn(surviving))
                .toList();
        return atEnd.idle().intersection(Machinery.envelopeOf(madeByNeither(unknown)));
    }

    /** Whether a side alone would end with something that is missing now, as a spoilt synthesis does. */
    private boolean changesWhatASideMakes() {
        return Stream.of(rest, piece).anyMatch(side -> {
            List<Component> made =
                    new ArrayList<>(Machinery.of(side.alone.core(), simulator).components());
            made.removeIf(component -> component.isOn(Machinery.envelopeOf(lost)));
            return !end.lacking(made, simulator).isEmpty();
        });
    }

    private List<Component> madeByNeither(List<Component> components) {
        return piece.alone.lacking(rest.alone.lacking(components, simulator), simulator);
    }

    private List<Component> components() {
        return Stream.of(rest, piece)
                .flatMap(side -> side.machinery.components().stream())
                .toList();
    }

    private Reactant reactant(Board cells) {
        Moment start = encounter.startOf(cells);
        return new Reactant(
                cells, Machinery.of(start, simulator), SteadyState.of(start, encounter.horizon(), simulator));
    }

    private Optional<Census> objectsIn(Board cells) {
        return Optional.of(analysis.census(cells))
                .filter(census -> census.unsettled().isEmpty());
    }

    /** Such as "a block is" or "2 blinkers are". */
    private static String asSubject(Census census) {
        int count = census.entries().stream().mapToInt(ObjectCount::count).sum();
        return census.summary(MAX_KINDS_NAMED) + (count == 1 ? " is" : " are");
    }

    private String nounOf(Spaceship ship) {
        Board cells =
                idle.withEdges(Edges.INFINITE).withCellsOf(ship.at(0).atOrigin().toBoard());
        return analysis.classify(new Moment(cells, 0)).noun();
    }

    private Outcome outcome(Rating rating, String firstClause, List<String> moreClauses) {
        String text = firstClause
                + moreClauses.stream().map(clause -> ", and " + clause).collect(Collectors.joining());
        return new Outcome(rating, Sentences.capitalised(text), end.examinedTo());
    }
}

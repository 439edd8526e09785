package org.carryless.bench.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Field operations and what each waits for. Products share a few multipliers; sums and squares take one cycle each. */
final class Graph {
    private record Node(boolean product, Set<Integer> inputs) {}

    private final List<Node> nodes = new ArrayList<>();

    /** Adds an operation on the results of earlier ones, and returns its number. */
    int add(boolean product, Set<Integer> inputs) {
        nodes.add(new Node(product, Set.copyOf(inputs)));
        return nodes.size() - 1;
    }

    int products() {
        return (int) nodes.stream().filter(Node::product).count();
    }

    /**
     * The cycles of a list schedule: operations are placed in the order of their longest path to the end, each as early
     * as its inputs and a multiplier allow.
     */
    int schedule(int multipliers, int productCycles) {
        int[] cycles = nodes.stream()
                .mapToInt(node -> node.product ? productCycles : 1)
                .toArray();
        int[] toEnd = cycles.clone();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            for (int input : nodes.get(i).inputs) {
                toEnd[input] = Math.max(toEnd[input], cycles[input] + toEnd[i]);
            }
        }
        List<Integer> order = IntStream.range(0, nodes.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> -toEnd[i]))
                .toList();
        int[] done = new int[nodes.size()];
        int[] freeFrom = new int[multipliers];
        for (int i : order) {
            int ready = nodes.get(i).inputs.stream()
                    .mapToInt(input -> done[input])
                    .max()
                    .orElse(0);
            done[i] = nodes.get(i).product ? occupy(freeFrom, ready, productCycles) : ready + 1;
        }
        return IntStream.of(done).max().orElse(0);
    }

    /** Takes the multiplier that can start first, and of those the one that idles least. Returns when it is done. */
    private static int occupy(int[] freeFrom, int ready, int cycles) {
        int best = IntStream.range(0, freeFrom.length)
                .boxed()
                .min(Comparator.<Integer>comparingInt(m -> Math.max(ready, freeFrom[m]))
                        .thenComparingInt(m -> -freeFrom[m]))
                .orElseThrow();
        freeFrom[best] = Math.max(ready, freeFrom[best]) + cycles;
        return freeFrom[best];
    }
}

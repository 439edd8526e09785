package org.carryless;

import java.util.Locale;

/** The choices that, with a curve, name a method. */
record Combination(Model model, Chain chain, Backend backend) {
    Timing timing() {
        if (chain == Chain.PRAC) {
            return Timing.VARIABLE;
        }
        return chain == Chain.AK || backend == Backend.COMB ? Timing.UNIFORM : Timing.CONSTANT;
    }

    /** As in "huff/djb". */
    String modelAndChain() {
        return label(model) + "/" + label(chain);
    }

    @Override
    public String toString() {
        return modelAndChain() + "/" + label(backend);
    }

    private static String label(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

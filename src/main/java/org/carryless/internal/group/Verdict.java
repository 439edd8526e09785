package org.carryless.internal.group;

/** What validation found. The native core returns the ordinals. */
public enum Verdict {
    VALID,
    NOT_ON_CURVE,
    NOT_IN_SUBGROUP;

    /** Throws {@link IllegalArgumentException} unless the point is valid. */
    public void require(String curve) {
        if (this != VALID) {
            throw new IllegalArgumentException(
                    this == NOT_ON_CURVE
                            ? "point is not on " + curve
                            : "point is not in the prime-order subgroup of " + curve);
        }
    }
}

package org.carryless;

/** The form of a curve in which a chain computes. Points go in and come out in Weierstrass form whatever the model. */
public enum Model {
    /** y^2 + xy = x^3 + a2 x^2 + a6, in XZ coordinates for the differential chains. */
    WEIERSTRASS,
    /** The binary Huff form, in WZ coordinates. */
    HUFF,
    /** The binary Edwards form, in WZ coordinates. For the GLS254 curves. */
    EDWARDS
}

package org.carryless.jca;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;

/**
 * Finds who serves the other curves. Declining them is not enough: a JCA object keeps the provider that it first chose,
 * so this one has to forward whatever such an object is given later.
 */
final class Fallback {
    static final String SUN_EC = "SunEC";

    private Fallback() {}

    /** SunEC if it has the service, and otherwise the first other provider that does. */
    static Provider provider(String type, String algorithm) throws NoSuchAlgorithmException {
        Provider sunEc = Security.getProvider(SUN_EC);
        if (sunEc != null && sunEc.getService(type, algorithm) != null) {
            return sunEc;
        }
        for (Provider provider : Security.getProviders()) {
            if (!provider.getName().equals(CarrylessProvider.NAME) && provider.getService(type, algorithm) != null) {
                return provider;
            }
        }
        throw new NoSuchAlgorithmException(
                "Carryless serves only the NIST binary curves, and no other provider has " + type + "." + algorithm);
    }
}

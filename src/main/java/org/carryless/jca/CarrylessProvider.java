package org.carryless.jca;

import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.carryless.internal.keys.NamedCurve;
import org.jspecify.annotations.Nullable;

/**
 * ECDSA, ECDH and their keys on the ten NIST binary curves. After {@link #install}, code that names no provider works on
 * them. Every other curve is forwarded to SunEC.
 */
public final class CarrylessProvider extends Provider {
    /**
     * For {@link java.security.Signature#setParameter(AlgorithmParameterSpec)}: sign with exactly the nonces of RFC 6979,
     * without fresh randomness. A key on another curve is then refused.
     */
    public static final AlgorithmParameterSpec DETERMINISTIC = Option.DETERMINISTIC;

    static final String NAME = "Carryless";

    private static final long serialVersionUID = 1;

    /** With this attribute the JCA offers keys of other classes, such as a token's, to later providers. */
    private static final Map<String, String> EC_KEYS_ONLY =
            Map.of("SupportedKeyClasses", "java.security.interfaces.ECPublicKey|java.security.interfaces.ECPrivateKey");

    private enum Option implements AlgorithmParameterSpec {
        DETERMINISTIC
    }

    /** Creates the provider. The native core is loaded later, with the first key on a binary curve. */
    public CarrylessProvider() {
        super(NAME, "0.1.0", "ECDSA and ECDH on the NIST binary curves");
        List<String> names = List.of("EllipticCurve", "1.2.840.10045.2.1", "OID.1.2.840.10045.2.1");
        offer("KeyPairGenerator", "EC", names, Map.of(), EcKeyPairGenerator::new);
        offer("KeyFactory", "EC", names, Map.of(), EcKeyFactory::new);
        offer("AlgorithmParameters", "EC", names, Map.of("SupportedCurves", curves()), EcParameters::new);
        offer("KeyAgreement", "ECDH", List.of(), EC_KEYS_ONLY, () -> new EcdhAgreement(false));
        offer("KeyAgreement", "ECCDH", List.of("ECDHC"), EC_KEYS_ONLY, () -> new EcdhAgreement(true));
        for (Scheme scheme : Scheme.ALL) {
            // SunEC tries keys of any class in the P1363 format.
            Map<String, String> attributes = scheme.p1363() ? Map.of() : EC_KEYS_ONLY;
            offer("Signature", scheme.name(), scheme.aliases(), attributes, () -> new EcdsaSignature(scheme));
        }
    }

    /**
     * Puts the provider just before SunEC, or last if there is no SunEC. It does nothing if the provider already stands
     * before SunEC. Call it before any certificate is checked, since a certificate remembers a failed check.
     */
    public static synchronized void install() {
        Provider installed = Security.getProvider(NAME);
        if (installed != null && position(NAME) < position(Fallback.SUN_EC)) {
            return;
        }
        Security.removeProvider(NAME);
        Security.insertProviderAt(installed != null ? installed : new CarrylessProvider(), position(Fallback.SUN_EC));
    }

    /** Counts from 1. A provider that is not installed comes after the last. */
    private static int position(String name) {
        Provider[] providers = Security.getProviders();
        int index = 0;
        while (index < providers.length && !providers[index].getName().equals(name)) {
            index++;
        }
        return index + 1;
    }

    /** The curves in SunEC's notation, its own first: programs read this from whichever provider comes first. */
    private static String curves() {
        return "[secp256r1,NIST P-256,X9.62 prime256v1,1.2.840.10045.3.1.7]|[secp384r1,NIST P-384,1.3.132.0.34]|"
                + "[secp521r1,NIST P-521,1.3.132.0.35]|"
                + NamedCurve.ALL.stream()
                        .map(curve -> "[" + curve.secName() + ",NIST " + curve.name() + "," + curve.oid() + "]")
                        .collect(Collectors.joining("|"));
    }

    private void offer(String type, String name, List<String> aliases, Map<String, String> attributes, Maker maker) {
        putService(new Service(this, type, name, CarrylessProvider.class.getName(), aliases, attributes) {
            @Override
            public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
                if (parameter != null) {
                    throw new InvalidParameterException(type + " takes no constructor parameter");
                }
                return maker.make();
            }
        });
    }

    /** Makes an engine without reflection, so that its class need not be public. */
    private interface Maker {
        Object make() throws NoSuchAlgorithmException;
    }
}

package org.carryless.jca;

import java.util.List;
import java.util.stream.Stream;
import org.carryless.Ecdsa;
import org.carryless.internal.ecdsa.Hash;
import org.jspecify.annotations.Nullable;

/**
 * A signature algorithm under SunEC's names.
 *
 * @param hash null where the caller supplies the digest; the nonces then come from SHA-256
 */
record Scheme(String name, List<String> aliases, @Nullable Hash hash, boolean p1363, Ecdsa ecdsa) {
    static final List<Scheme> ALL = Stream.of(
                    der("NONE", null),
                    der("SHA1", Hash.SHA1, "1.2.840.10045.4.1"),
                    der("SHA224", Hash.SHA224, "1.2.840.10045.4.3.1"),
                    der("SHA256", Hash.SHA256, "1.2.840.10045.4.3.2"),
                    der("SHA384", Hash.SHA384, "1.2.840.10045.4.3.3"),
                    der("SHA512", Hash.SHA512, "1.2.840.10045.4.3.4"),
                    der("SHA3-224", Hash.SHA3_224, "2.16.840.1.101.3.4.3.9"),
                    der("SHA3-256", Hash.SHA3_256, "2.16.840.1.101.3.4.3.10"),
                    der("SHA3-384", Hash.SHA3_384, "2.16.840.1.101.3.4.3.11"),
                    der("SHA3-512", Hash.SHA3_512, "2.16.840.1.101.3.4.3.12"))
            .flatMap(scheme -> Stream.of(scheme, scheme.inP1363Format()))
            .toList();

    private static Scheme der(String prefix, @Nullable Hash hash, String... oids) {
        List<String> aliases =
                Stream.of(oids).flatMap(oid -> Stream.of(oid, "OID." + oid)).toList();
        Ecdsa ecdsa = Ecdsa.withHash(hash == null ? "NONE" : hash.toString());
        return new Scheme(prefix + "withECDSA", aliases, hash, false, ecdsa);
    }

    private Scheme inP1363Format() {
        return new Scheme(name + "inP1363Format", List.of(), hash, true, ecdsa.inP1363Format());
    }
}

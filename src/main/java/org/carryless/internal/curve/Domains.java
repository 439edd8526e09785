package org.carryless.internal.curve;

import java.math.BigInteger;
import java.util.List;
import org.carryless.internal.curve.Domain.Family;
import org.carryless.internal.curve.Domain.Gls;
import org.carryless.internal.curve.Domain.Nist;
import org.carryless.internal.field.Kernel;
import org.carryless.internal.field.Modulus;
import org.carryless.internal.field.Words;

/**
 * The curves: ten from FIPS 186-4, E1 and E2 from Aranha, Azarderakhsh and Karabina, and the published GLS254 as E3.
 * After the field, a row lists a2, a6, the generator's x and y, its order and the cofactor.
 */
public final class Domains {
    /** The element s of GF(2^254). */
    private static final String S = "100000000000000000000000000000000";

    public static final Domain B_163 = row(
            0,
            List.of("B-163", "NIST B-163", "sect163r2", "1.3.132.0.15"),
            new Nist(hex("253f3c45a6d779b47e63758c35336f0679b42f4c0")),
            Kernel.F163,
            "1",
            "20a601907b8c953ca1481eb10512f78744a3205fd",
            "3f0eba16286a2d57ea0991168d4994637e8343e36",
            "d51fbc6c71a0094fa2cdd545b11c5c0c797324f1",
            "40000000000000000000292fe77e70c12a4234c33",
            2);

    public static final Domain B_233 = row(
            1,
            List.of("B-233", "NIST B-233", "sect233r1", "1.3.132.0.27"),
            new Nist(hex("115b7c737bec7a5cc19212911c2bd03cadb9a29ddf9b1dc64b8b3550fb3")),
            Kernel.F233,
            "1",
            "66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90ad",
            "fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558b",
            "1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052",
            "1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7",
            2);

    public static final Domain B_283 = row(
            2,
            List.of("B-283", "NIST B-283", "sect283r1", "1.3.132.0.17"),
            new Nist(hex("6a263cdd28c309d3d3068046747abe51375b0d763dccc64868251918d59c21842dd4fe1")),
            Kernel.F283,
            "1",
            "27b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5",
            "5f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053",
            "3676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4",
            "3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307",
            2);

    public static final Domain B_409 = row(
            3,
            List.of("B-409", "NIST B-409", "sect409r1", "1.3.132.0.37"),
            new Nist(hex("3f2918c0e689aca093d4cf5a389aeda96eb5cdcb930617991d09111a3f91dc7283123ef8"
                    + "ab912744e193c34c9bd3cd532e17b7")),
            Kernel.F409,
            "1",
            "21a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272"
                    + "822f6cd57a55aa4f50ae317b13545f",
            "15d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868"
                    + "a1180515603aeab60794e54bb7996a7",
            "61b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf"
                    + "4b4f40d2181b3681c364ba0273c706",
            "10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5"
                    + "fa47c3c9e052f838164cd37d9a21173",
            2);

    public static final Domain B_571 = row(
            4,
            List.of("B-571", "NIST B-571", "sect571r1", "1.3.132.0.39"),
            new Nist(hex("3c0904534c17c94a947b971ee5e6a3f3fb917dd3b57d7ad1f6ea35ec2593bae024934b8e"
                    + "fe08d2a5bb97c4286665408d50f80cafc8dfbee0011c03e785fe39c94c977d5e3a7f065")),
            Kernel.F571,
            "1",
            "2f40e7e2221f295de297117b7f3d62f5c6a97ffcb8ceff1cd6ba8ce4a9a18ad84ffabbd8"
                    + "efa59332be7ad6756a66e294afd185a78ff12aa520e4de739baca0c7ffeff7f2955727a",
            "303001d34b856296c16c0d40d3cd7750a93d1d2955fa80aa5f40fc8db7b2abdbde53950f"
                    + "4c0d293cdd711a35b67fb1499ae60038614f1394abfa3b4c850d927e1e7769c8eec2d19",
            "37bf27342da639b6dccfffeb73d69d78c6c27a6009cbbca1980f8533921e8a684423e43b"
                    + "ab08a576291af8f461bb2a8b3531d2f0485c19b16e2f1516e23dd3c1a4827af1b8ac15b",
            "3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe"
                    + "661ce18ff55987308059b186823851ec7dd9ca1161de93d5174d66e8382e9bb2fe84e47",
            2);

    public static final Domain K_163 = row(
            5,
            List.of("K-163", "NIST K-163", "sect163k1", "1.3.132.0.1"),
            new Nist(hex("20000000000000000000000000000000000000033")),
            Kernel.F163,
            "1",
            "1",
            "2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8",
            "289070fb05d38ff58321f2e800536d538ccdaa3d9",
            "4000000000000000000020108a2e0cc0d99f8a5ef",
            2);

    public static final Domain K_233 = row(
            6,
            List.of("K-233", "NIST K-233", "sect233k1", "1.3.132.0.26"),
            new Nist(hex("1e5ff5c884156aaebbd38370425882dff04f04ba05a7f4074082385c149")),
            Kernel.F233,
            "0",
            "1",
            "17232ba853a7e731af129f22ff4149563a419c26bf50a4c9d6eefad6126",
            "1db537dece819b7f70f555a67c427a8cd9bf18aeb9b56e0c11056fae6a3",
            "8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdf",
            4);

    public static final Domain K_283 = row(
            7,
            List.of("K-283", "NIST K-283", "sect283k1", "1.3.132.0.16"),
            new Nist(hex("7a0fa1ffdaf44208a4efb593c405714e0fbc4423dd0db5738489cb583073c2cae153d0d")),
            Kernel.F283,
            "0",
            "1",
            "503213f78ca44883f1a3b8162f188e553cd265f23c1567a16876913b0c2ac2458492836",
            "1ccda380f1c9e318d90f95d07e5426fe87e45c0e8184698e45962364e34116177dd2259",
            "1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61",
            4);

    public static final Domain K_409 = row(
            8,
            List.of("K-409", "NIST K-409", "sect409k1", "1.3.132.0.36"),
            new Nist(hex("846538361ed11b7c42b9e302169a3ea16009df82f80a155d5639d78d4ba8dd02284110d6"
                    + "b3fbc05dda9c0ed1c0d6316c72d676")),
            Kernel.F409,
            "0",
            "1",
            "60f05f658f49c1ad3ab1890f7184210efd0987e307c84c27accfb8f9f67cc2c460189eb5"
                    + "aaaa62ee222eb1b35540cfe9023746",
            "1e369050b7c4e42acba1dacbf04299c3460782f918ea427e6325165e9ea10e3da5f6c42e"
                    + "9c55215aa9ca27a5863ec48d8e0286b",
            "7ffffffffffffffffffffffffffffffffffffffffffffffffffe5f83b2d4ea20400ec455"
                    + "7d5ed3e3e7ca5b4b5c83b8e01e5fcf",
            4);

    public static final Domain K_571 = row(
            9,
            List.of("K-571", "NIST K-571", "sect571k1", "1.3.132.0.38"),
            new Nist(hex("6a28a2cf6fb77a9485f438a79f8832d86c465b689fd80b3d9c4b1ef40380b5d92f85044e"
                    + "450336618a69b209eb37ecdd23da7bf7ee9e0fc1e98248edb0dc92f3510027be50cd2bb")),
            Kernel.F571_LEAN,
            "0",
            "1",
            "26eb7a859923fbc82189631f8103fe4ac9ca2970012d5d46024804801841ca4437095849"
                    + "3b205e647da304db4ceb08cbbd1ba39494776fb988b47174dca88c7e2945283a01c8972",
            "349dc807f4fbf374f4aeade3bca95314dd58cec9f307a54ffc61efc006d8a2c9d4979c0a"
                    + "c44aea74fbebbb9f772aedcb620b01a7ba7af1b320430c8591984f601cd4c143ef1c7a3",
            "200000000000000000000000000000000000000000000000000000000000000000000001"
                    + "31850e1f19a63e4b391a8db917f4138b630d84be5d639381e91deb45cfe778f637c1001",
            4);

    public static final Domain GLS254_E1 = row(
            10,
            List.of("GLS254-E1"),
            new Gls(hex("-8ccd57a68c1bf773")),
            Kernel.F127,
            S,
            "54045144410401544101540540515101",
            "100000000000000000000000000000002",
            "320aef5dade961a6d5120e8d3a4ca2a84c53646f1e91955df8d8abcd8a790930",
            "1fffffffffffffffffffffffffffffffa6b89e49d3fecd828ca8d66bf4b88ed5",
            2);

    public static final Domain GLS254_E2 = row(
            11,
            List.of("GLS254-E2"),
            new Gls(hex("-2826aec5683dd7bf")),
            Kernel.F127,
            S,
            "2000000000000000200000",
            "100000000000000000000000000000000",
            "60051127219e6022771057b4d1dde0106117c06327ee0156a4b74789ec6a0",
            "1fffffffffffffffffffffffffffffff83260e3b053f9bdab3cdff18db6c3041",
            2);

    public static final Domain GLS254_E3 = row(
            12,
            List.of("GLS254-E3"),
            new Gls(hex("-138cd186180b532d3")),
            Kernel.F127,
            S,
            "8000001",
            "71b98581f8673a759639bbc43b8d797b5e0b72a98520f5a2d203cd2e4a5ae839",
            "3c8194e0263521c800c63ff2d65c65053adacc9b694b43db1d0cb95bee9d4c31",
            "200000000000000000000000000000003f1a47dedc1a1dad3cbde37cf43a8cf5",
            2);

    public static final List<Domain> ALL = List.of(
            B_163, B_233, B_283, B_409, B_571, K_163, K_233, K_283, K_409, K_571, GLS254_E1, GLS254_E2, GLS254_E3);

    private Domains() {}

    private static Domain row(
            int id,
            List<String> names,
            Family family,
            Kernel kernel,
            String a2,
            String a6,
            String x,
            String y,
            String order,
            int cofactor) {
        Modulus n = new Modulus(hex(order));
        Affine generator = new Affine(Words.of(hex(x), n.words()), Words.of(hex(y), n.words()));
        return new Domain(id, names, family, kernel, hex(a2), hex(a6), generator, n, cofactor);
    }

    private static BigInteger hex(String digits) {
        return new BigInteger(digits, 16);
    }
}

package org.carryless.internal.keys;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The textual encoding of RFC 7468, read as laxly as editors, shells and configuration files require. */
public final class Pem {
    private static final Pattern BEGIN = Pattern.compile("-----BEGIN ([A-Z0-9 #.]{1,40})-----");

    /** White space, no-break spaces as UTF-8 or Latin-1, and line breaks that JSON or a shell has escaped. */
    private static final Pattern FILLER = Pattern.compile("\\s|\\xc2?\\xa0|\\\\[rn]");

    private Pem() {}

    public static String encode(String label, byte[] der) {
        String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }

    /** Returns the DER of the one block with the wanted content. Other blocks and any text around them are ignored. */
    static byte[] decode(byte[] input, Content wanted) {
        String text = text(input);
        Matcher begin = BEGIN.matcher(text);
        Content closest = null;
        byte[] der = null;
        while (begin.find()) {
            Content content = Content.ofLabel(begin.group(1));
            if (content != wanted) {
                closest = closest == null || content.compareTo(closest) < 0 ? content : closest;
            } else if (der == null) {
                der = body(text, begin.end(), begin.group(1), wanted);
            } else {
                throw new IllegalArgumentException("the PEM text holds more than one key; keep only the one to use");
            }
        }
        if (der != null) {
            return der;
        }
        throw closest != null
                ? closest.insteadOf(wanted)
                : new UnrecognizedException("not a key: the input is neither DER nor text with a -----BEGIN line");
    }

    private static byte[] body(String text, int from, String label, Content wanted) {
        int end = text.indexOf("-----END " + label + "-----", from);
        if (end < 0) {
            throw new IllegalArgumentException("malformed PEM: the line -----END " + label + "----- is missing");
        }
        String body = text.substring(from, end);
        if (body.contains("DEK-Info:")) {
            throw Content.ENCRYPTED_KEY.insteadOf(wanted);
        }
        try {
            return Base64.getDecoder().decode(FILLER.matcher(body).replaceAll(""));
        } catch (IllegalArgumentException e) {
            // The cause quotes the input, which may be secret.
            throw new IllegalArgumentException("malformed PEM: the " + label + " block is not Base64");
        }
    }

    /** PEM is ASCII, so only UTF-16 needs decoding. It shows by its byte-order mark or its zero bytes. */
    private static String text(byte[] input) {
        int first = input.length < 2 ? 1 : input[0] & 0xff;
        int second = input.length < 2 ? 1 : input[1] & 0xff;
        if (first == 0 || (first == 0xfe && second == 0xff)) {
            return new String(input, UTF_16BE);
        }
        return new String(input, second == 0 || (first == 0xff && second == 0xfe) ? UTF_16LE : ISO_8859_1);
    }
}

package io.addrmatch.llm;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;

/** Tells the addresses of a user's own network from all others. */
final class Networks {
    private Networks() {}

    /** Link-local addresses are left out, since a cloud's metadata service is among them. */
    static boolean isPrivate(InetAddress address) {
        boolean uniqueLocal = address instanceof Inet6Address && (address.getAddress()[0] & 0xFE) == 0xFC;
        return address.isLoopbackAddress() || address.isSiteLocalAddress() || uniqueLocal;
    }

    /** Refuses a host unless all of its addresses are private. */
    static void requirePrivate(String host, List<InetAddress> addresses) throws CallFailure {
        if (!addresses.stream().allMatch(Networks::isPrivate)) {
            throw CallFailure.lasting(
                    host
                            + " is outside the loopback and private ranges; to send it masked addresses, allow that explicitly (--llm-allow-public)");
        }
    }
}

#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "engine/Ownership.h"
#include "profile/Entries.h"
#include "profile/TextFile.h"
#include "service/Protocol.h"

namespace cw::cli {

Exit runVerify(const Invocation &invocation)
{
    const Result<Profile> profile = invocation.plan();
    if (!profile)
        return fail(profile.error());
    const std::vector<Url> sites = startUrlsOf(*profile);
    const Result<OwnershipClaim> claim = sites.empty() ? Error::badInput(Tr::tr("Give the address of the site."))
                                                       : claimOwnership(invocation.workspace(), sites.front());
    if (!claim)
        return fail(claim.error());
    if (invocation.options.isSet("output")) {
        if (const Status written =
                writeFileAtomically(invocation.options.value("output"), claim->token.toUtf8() + '\n');
            !written)
            return fail(written.error());
    }

    const bool checks = !claim->isNew && !invocation.options.isSet("output");
    const Status proven =
        checks ? proveOwnership(invocation.workspace(), sites.front(), *profile, invocation.network) : Error();
    const QString url = toQString(claim->url.href());
    if (invocation.wantsJson())
        printBytes(
            toLine({{"url", url}, {"token", claim->token}, {"verified", checks ? bool(proven) : claim->isProven}}));
    else
        printLine(claim->token);
    printNotice(proven
                    ? Tr::tr("Ownership of %1 is proven, so the speed limit for public hosts no longer applies to it.")
                          .arg(toQString(claim->url.site()))
                    : Tr::tr("Serve the token as the plain text file %1, then run this command again.").arg(url));
    return checks && !proven ? fail(proven.error()) : Exit::Done;
}

} // namespace cw::cli

#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "profile/Option.h"
#include "service/Protocol.h"

namespace cw::cli {

Exit runExclusions(const Invocation &invocation)
{
    const Library library = invocation.library();
    Result<Lines> patterns = library.exclusionLines();
    if (!patterns)
        return fail(patterns.error());
    const Lines before = *patterns;
    for (const QString &pattern : invocation.options.values("remove")) {
        if (std::erase(*patterns, pattern.trimmed().toStdString()) == 0)
            return fail(Error::badInput(Tr::tr("\"%1\" is not among the workspace's exclusions.").arg(pattern)));
    }
    for (const std::string &pattern : splitLines(invocation.options.values("add").join('\n'))) {
        if (!std::ranges::contains(*patterns, pattern))
            patterns->push_back(pattern);
    }
    if (*patterns != before) {
        const Status created = invocation.workspace().create();
        if (const Status saved = created ? library.setExclusions(*patterns) : created; !saved)
            return fail(saved.error());
    }
    for (const std::string_view pattern : entriesOf(*patterns)) {
        if (invocation.wantsJson())
            printBytes(toLine({{"pattern", toQString(pattern)}}));
        else
            printLine(toQString(pattern));
    }
    return Exit::Done;
}

} // namespace cw::cli

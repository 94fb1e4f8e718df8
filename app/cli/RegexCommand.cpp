#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "profile/Option.h"
#include "profile/PatternAdvice.h"
#include "profile/PatternSet.h"
#include "service/Protocol.h"

#include <QJsonArray>

namespace cw::cli {

Exit runRegex(const Invocation &invocation)
{
    const Lines patterns = splitLines(invocation.arguments.front());
    Lines samples;
    for (const QString &text : invocation.arguments.mid(1))
        samples.push_back(text.toStdString());
    for (const std::string &pattern : patterns) {
        if (const auto correction = suggestCorrection(pattern, samples))
            printNotice(correction->describe());
    }
    if (const Status valid = checkPatterns(patterns); !valid)
        return fail(valid.error());

    const PatternSet set(patterns);
    for (const std::string &sample : samples) {
        const bool matches = set.firstMatch(sample).has_value();
        QStringList groups;
        for (const std::string &group : set.groupsOf(sample))
            groups << toQString(group);
        if (invocation.wantsJson())
            printBytes(toLine(
                {{"text", toQString(sample)}, {"matches", matches}, {"groups", QJsonArray::fromStringList(groups)}}));
        else
            printLine(((matches ? Tr::tr("match     %1") : Tr::tr("no match  %1")).arg(toQString(sample)) + "  " +
                       groups.join(" | "))
                          .trimmed());
    }
    return Exit::Done;
}

} // namespace cw::cli

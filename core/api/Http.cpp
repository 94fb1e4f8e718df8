#include "api/Http.h"

#include "base/JsonLine.h"

namespace cw {

std::optional<QString> ApiCall::parameter(const QString &name) const
{
    const auto found = std::ranges::find(parameters, name, &std::pair<QString, QString>::first);
    return found == parameters.end() ? std::nullopt : std::optional(found->second);
}

ApiAnswer ApiAnswer::of(const QJsonObject &object, int status)
{
    return {status, toLine(object)};
}

ApiAnswer ApiAnswer::refusal(int status, const QString &message)
{
    return of({{"error", message}}, status);
}

ApiAnswer ApiAnswer::failure(const Error &error)
{
    return refusal(error.kind == Error::Kind::BadInput ? 400 : 409, error.message);
}

} // namespace cw

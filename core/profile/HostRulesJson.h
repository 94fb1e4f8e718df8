#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <QJsonObject>

namespace cw {

QJsonObject toJson(const HostRuleMap &hosts);
/// Checks names, types and limits; patterns are for checkHostRules().
Result<HostRuleMap> hostRulesFromJson(const QString &text);
Status checkHostRules(const HostRuleMap &hosts);

} // namespace cw

#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <QByteArray>

namespace cw {

inline constexpr QLatin1StringView profileSuffix(".crawl.json");

/// Writes every option, so that a later change of defaults does not change a saved plan.
QByteArray toJson(const Profile &profile);

/// Checks names and types. Whether the profile can be crawled is for validate() to say, so drafts can be opened.
Result<Profile> profileFromJson(const QByteArray &utf8);

Status saveProfile(const Profile &profile, const QString &path);

/// The profile's name, or else its title or where it starts.
QString displayName(const Profile &profile);

/// What makes two profiles the same one at different times: its name and first host, or without a name its start
/// points.
std::string seriesKeyOf(const Profile &profile);

} // namespace cw

#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <QStringList>

#include <span>

namespace cw {

/// Applies settings of the form NAME=VALUE. The first value for a list option replaces the list, and later ones add to
/// it. On an error the profile is untouched.
Status applySettings(Profile &profile, const QStringList &settings);

/// The settings that turn `base` into this profile.
QStringList changedSettings(const Profile &profile, const Profile &base = {});

/// A named group of settings. It leaves other options alone, so several can be combined.
struct Preset {
    const char *name;
    const char *label;
    const char *settings; ///< Separated by spaces.
};

std::span<const Preset> allPresets();
const Preset *findPreset(const QString &name);

} // namespace cw

#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <memory>

struct MHD_Daemon;

namespace cw {

/// A small site on loopback to try things on, with a robots rule, a broken link, a PDF and an endless calendar.
class SampleSite
{
public:
    static constexpr uint16_t usualPort = 8719;
    static constexpr const char *name = "Tidepool Notes";

    /// Port 0 takes a free one.
    static Result<std::unique_ptr<SampleSite>> start(uint16_t port);

    explicit SampleSite(MHD_Daemon *daemon) : m_daemon(daemon) {}
    ~SampleSite();
    SampleSite(const SampleSite &) = delete;
    SampleSite &operator=(const SampleSite &) = delete;

    QString url() const;
    /// Slow enough to watch.
    Profile profile() const;
    /// Nothing unless it begins as profile() does.
    static std::optional<uint16_t> portIn(const Profile &profile);

private:
    MHD_Daemon *const m_daemon;
};

} // namespace cw

#pragma once

#include "Sidebar.h"
#include "profile/Library.h"
#include "sample/SampleSite.h"
#include "widgets/Banner.h"

namespace cw {

/// Serves the sample site, and says at each step what there is to see.
class SampleTour : public Banner
{
    Q_OBJECT

public:
    explicit SampleTour(const Library &library);

    QAction *action() const { return m_action; }
    /// `name` is that of the profile or crawl that the place shows.
    void guide(Place::Kind place, const QString &name);

signals:
    void profileOffered(const cw::Profile &profile);
    void failed(const QString &message);

private:
    /// On another port if that one is taken.
    Status serve(uint16_t port);

    QAction *m_action;
    std::unique_ptr<SampleSite> m_site;
    bool m_isGuiding = false;
};

} // namespace cw

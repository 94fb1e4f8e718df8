#include "help/SampleTour.h"

#include "profile/Import.h"
#include "widgets/Actions.h"

namespace cw {

SampleTour::SampleTour(const Library &library)
    : Banner(Outcome::Queued, Closing::ByUser), m_action(newAction(this, "trySample", tr("Try the &sample site")))
{
    setObjectName("sampleTour");
    connect(this, &Banner::dismissed, this, [this] { m_isGuiding = false; });
    connect(m_action, &QAction::triggered, this, [this] {
        if (const Status served = serve(SampleSite::usualPort); !served) {
            emit failed(served.error().message);
            return;
        }
        m_isGuiding = true;
        emit profileOffered(m_site->profile());
    });
    // Whoever has kept its profile may crawl it again.
    for (const QString &path : library.profiles()) {
        if (titleOfProfileFile(path) != SampleSite::name)
            continue;
        const Result<Imported> saved = importOne(path);
        if (const std::optional<uint16_t> port = saved ? SampleSite::portIn(saved->profile) : std::nullopt)
            std::ignore = serve(*port);
    }
}

Status SampleTour::serve(uint16_t port)
{
    if (m_site)
        return {};
    Result<std::unique_ptr<SampleSite>> site = SampleSite::start(port);
    if (!site)
        site = SampleSite::start(0);
    if (!site)
        return site.error();
    m_site = std::move(*site);
    return {};
}

void SampleTour::guide(Place::Kind place, const QString &name)
{
    if (!m_isGuiding || name != SampleSite::name)
        setText({});
    else if (place == Place::Kind::Profile)
        setText(tr("A probe maps the sample site, and the preview shows what this plan would do. Choose the folder "
                   "guide/print "
                   "there and press Do not follow. Then press Start crawl."));
    else
        setText(tr("Every URL gets an outcome and a reason. The endless calendar is soon held under Traps. Ctrl+B "
                   "lists the broken links, and Search finds the word \"bucket\" in the PDF."));
}

} // namespace cw

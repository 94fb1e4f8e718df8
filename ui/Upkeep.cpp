#include "Upkeep.h"

#include "api/Api.h"
#include "widgets/Banner.h"

#include <QTime>

namespace cw {

Upkeep::Upkeep(Controller &controller, Banner &errors)
    : m_controller(controller), m_errors(errors), m_scheduler(controller),
      m_flushes(controller.workspace(), controller.networkSetup())
{
    connect(&m_scheduler, &Scheduler::failed, &errors, &Banner::setText);
    connect(&m_flushes, &AutoFlush::failed, this,
            [this](const QString &fault) { m_errors.setText(m_flushFault = fault); });
    connect(&m_flushes, &AutoFlush::flushed, this, [this](const QString &summary) {
        if (m_errors.text() == m_flushFault)
            m_errors.setText({});
        emit noted(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat) + "  " + summary);
    });
}

Upkeep::~Upkeep() = default;

void Upkeep::serveApi()
{
    if (std::exchange(m_api, nullptr))
        emit noted({});
    // Settings that cannot be read are reported when a crawl starts.
    const Result<WorkspaceSettings> settings = WorkspaceSettings::read(m_controller.workspace().folder());
    if (!settings || settings->api.isEmpty())
        return;
    Result<std::unique_ptr<Api>> api = Api::start(m_controller, *settings);
    if (!api)
        return m_errors.setText(api.error().message);
    m_api = std::move(*api);
    emit noted(m_api->describe());
}

} // namespace cw

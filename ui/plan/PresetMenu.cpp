#include "plan/PresetMenu.h"

#include "base/Tr.h"
#include "plan/PlanModel.h"
#include "profile/Settings.h"
#include "widgets/Question.h"
#include "widgets/Theme.h"

namespace cw {

namespace {

QString asMenuText(QString name)
{
    return name.replace('&', "&&");
}

} // namespace

PresetMenu::PresetMenu(PlanModel &model, Library library, QWidget *parent)
    : QMenu(tr("Presets"), parent), m_model(model), m_library(std::move(library))
{
    setObjectName("presets");
    setToolTipsVisible(true);
    connect(this, &QMenu::aboutToShow, this, &PresetMenu::fill);
}

void PresetMenu::fill()
{
    clear();
    qDeleteAll(findChildren<QMenu *>());
    for (const Preset &preset : allPresets()) {
        addPreset(preset.name, Tr::tr(preset.label));
        actions().constLast()->setToolTip(plainTooltip(QString(preset.settings).replace(' ', '\n')));
    }
    addSeparator();
    const QStringList own = m_library.presetNames();
    for (const QString &name : own)
        addPreset(name, asMenuText(name));
    addSeparator();
    addAction(tr("Save these settings as a preset..."), this, &PresetMenu::saveCurrent)->setObjectName("savePreset");
    QMenu *removal = addMenu(tr("Delete a preset"));
    removal->setEnabled(!own.isEmpty());
    for (const QString &name : own) {
        removal->addAction(asMenuText(name), this, [this, name] {
            confirm(parentWidget(), tr("Delete the preset \"%1\"?").arg(name),
                    tr("Profiles that were made with it stay as they are."), tr("Delete"),
                    [this, name] { report(m_library.removePreset(name)); });
        });
    }
}

void PresetMenu::addPreset(const QString &name, const QString &label)
{
    QAction *action = addAction(label, this, [this, name] {
        m_model.edit([&](Profile &profile) { report(m_library.applyPreset(profile, name)); });
    });
    action->setObjectName(name);
    action->setToolTip(plainTooltip(name));
}

void PresetMenu::saveCurrent()
{
    askForText(parentWidget(), tr("Save preset"), tr("A name for all changed settings except the start points:"), {},
               [this](const QString &name) {
                   const auto save = [this, name] { report(m_library.savePreset(name, m_model.profile())); };
                   if (m_library.hasPreset(name))
                       confirm(parentWidget(), tr("Replace the preset \"%1\"?").arg(name),
                               tr("Its present settings are lost."), tr("Replace"), save);
                   else
                       save();
               });
}

void PresetMenu::report(const Status &status)
{
    if (!status)
        emit failed(status.error().message);
}

} // namespace cw

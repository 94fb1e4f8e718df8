#include "plan/PlanTools.h"

#include "base/Tr.h"
#include "hosts/HostsDialog.h"
#include "plan/OptionEditor.h"
#include "plan/OptionForm.h"
#include "results/SolrDialog.h"
#include "tools/RegexTester.h"
#include "tools/SitePreviews.h"

#include <QFileDialog>

namespace cw {

void editHosts(OptionForm &form, PlanModel &model, const Workspace &workspace, const NetworkSetup &setup)
{
    auto *dialog = new HostsDialog(&form, workspace, setup, model.profile());
    QObject::connect(dialog, &QDialog::accepted, &model,
                     [dialog, &model] { model.edit([dialog](Profile &profile) { profile.hosts = dialog->rules(); }); });
    // A proof of ownership changes the speed, even if the dialog is cancelled.
    QObject::connect(dialog, &QDialog::finished, &model, &PlanModel::reviewed);
    dialog->open();
}

void addRuleTools(OptionForm &form, PlanModel &model, const Workspace &workspace, const NetworkSetup &setup)
{
    for (OptionEditor *editor : form.editors()) {
        const Option &option = editor->option();
        const auto *list = std::get_if<LinesField>(&option.field);
        if (!list || list->kind != LinesField::Kind::Patterns)
            continue;
        editor->addTool(Tr::tr("Test..."), [&form, &model, &option, workspace, member = list->member] {
            const auto takeBack = [&model, member](const Lines &lines) {
                model.edit([&](Profile &profile) { profile.*member = lines; });
            };
            (new RegexTester(&form, workspace, model.profile().*member, samplesFor(option, model.profile()), takeBack))
                ->open();
        });
    }
    form.editor("hosts").addTool(Tr::tr("Edit..."),
                                 [&form, &model, workspace, setup] { editHosts(form, model, workspace, setup); });
}

void addPlanTools(OptionForm &form, PlanModel &model, const Workspace &workspace, const NetworkSetup &setup)
{
    addRuleTools(form, model, workspace, setup);
    auto *previews = new SitePreviews(&form, setup, workspace.folder());
    form.editor("crawlingURL")
        .addTool(
            Tr::tr("Preview..."), [previews, &model] { previews->showLinkList(model.profile()); },
            [](const Profile &profile) { return profile.mode == StartMode::LinkList; });
    form.editor("sitemapURL").addTool(Tr::tr("Find..."), [previews, &model] {
        previews->offerSitemaps(model.profile(), [&model](const QString &url) {
            model.edit([&url](Profile &profile) { profile.sitemapUrl = url.toStdString(); });
        });
    });
    for (const char *name : {"mainTextOnly", "valency_switch_tag_names", "vocabulary_<name>_class"})
        form.editor(name).addTool(Tr::tr("Sample..."),
                                  [previews, &model] { previews->showSampleText(model.profile()); });

    form.editor("solrURL").addTool(Tr::tr("Test or flush..."), [&form, &model, workspace, setup] {
        (new SolrDialog(&form, workspace, setup, {model.profile()}))->open();
    });
    form.editor("crawlingFile").addTool(Tr::tr("Choose..."), [&form, &model] {
        const QString path = QFileDialog::getOpenFileName(&form, Tr::tr("List of URLs"));
        if (path.isEmpty())
            return;
        model.edit([&path](Profile &profile) { profile.listFile = path.toStdString(); });
        model.reviewList();
    });
}

} // namespace cw

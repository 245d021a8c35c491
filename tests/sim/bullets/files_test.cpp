// Files as people save them, and as they get them wrong.
#include "range.hpp"
#include "sim/bullets/program.hpp"
#include "sim/resources.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

#include <tama/run.hpp>
#include <tama/setup.hpp>

#include <gmock/gmock.h>
#include <iconv.h>

namespace tama::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string encoded(std::string text, const char* encoding) {
    std::string bytes(4 * text.size() + 4, '\0');
    char* in = text.data();
    char* out = bytes.data();
    std::size_t in_left = text.size();
    std::size_t out_left = bytes.size();
    iconv_t converter = iconv_open(encoding, "UTF-8");
    EXPECT_EQ(iconv(converter, &in, &in_left, &out, &out_left), 0U) << encoding;
    iconv_close(converter);
    return bytes.substr(0, bytes.size() - out_left);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

/// One pattern saved in many ways, with `speed` on line 4. In Shift_JIS, 表 and ソ end in a
/// backslash.
std::vector<std::string> saved_forms(const std::string& speed) {
    const std::string clean =
        "<bulletml>\n<!-- 弾幕の表ソース、弾幕の表ソース、弾幕の表ソース、弾幕の表ソース "
        "-->\n<action label='top'><fire>\n<speed>" +
        speed +
        "</speed>\n<bulletRef label='弾'/></fire>\n</action><bullet label='弾'/></bulletml>\n";
    const std::string bom = "\xef\xbb\xbf";
    const auto declared = [&](const std::string& name) {
        return "<?xml version='1.0' encoding='" + name + "'?>" + clean;
    };
    return {
        clean,
        bom + clean,
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        encoded(bom + replaced(clean, "\n", "\r\n"), "UTF-16LE"),
        encoded(bom + clean, "UTF-16BE"),
        encoded(declared("UTF-16"), "UTF-16LE"),
        encoded(bom + clean, "UTF-32LE"),
        encoded(declared("Shift_JIS"), "SHIFT_JIS"),
        encoded(clean, "SHIFT_JIS"),
        encoded(declared("EUC-JP"), "EUC-JP"),
        encoded(declared("ISO-8859-1"), "EUC-JP"),
        "<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>" + clean,
        replaced(clean, "<bulletml>",
                 "<bulletml xmlns='urn:bulletml' type='vertical' author='me'>"),
        replaced(replaced(clean, "bulletml>", "b:bulletml>"), "<b:bulletml",
                 "<b:bulletml xmlns:b='urn:b'"),
    };
}

std::string refusal(const std::string& xml) {
    return error_of([&] { compile_pattern({"p.xml", xml}); });
}

TEST(PatternFiles, LoadAlikeHoweverTheyAreSaved) {
    for (const std::string& bytes : saved_forms("2.5")) {
        EXPECT_EQ(Range{bytes}.play(3).at(0).at, (Vec2{5, 0})) << printable(bytes);
    }
}

TEST(PatternFiles, NameTheSameLineHoweverTheyAreSaved) {
    for (const std::string& bytes : saved_forms("2+"))
        EXPECT_THAT(refusal(bytes), StartsWith("p.xml:4: bad expression")) << printable(bytes);
}

TEST(PatternFiles, NothingIsFetchedForADoctypeOrEntity) {
    const TempFolder folder;
    const std::string doctype = "<!DOCTYPE bulletml SYSTEM '" + folder.write("broken.dtd", "<!") +
                                "' [<!ENTITY n SYSTEM '" + folder.write("n.txt", "3") + "'>]>";
    EXPECT_EQ(refusal(doctype + pattern_with("<wait>&#51;</wait>")), "no error");
    EXPECT_THAT(refusal(doctype + pattern_with("<wait>&n;</wait>")),
                HasSubstr("bad expression '&n;'"));
}

TEST(PatternFiles, MistakesGetTheirLineAndCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"<wait>1</wiat>", "bad XML: Start-end tags mismatch"},
        {"<fier/>", "unknown element <fier> in <action>"},
        {"<speed>1</speed>", "misplaced element <speed> in <action>"},
        {"<wait>1<vanish/></wait>", "misplaced element <vanish> in <wait>, which takes no element"},
        {"<fire><direction type='aimed'>0</direction><bullet/></fire>",
         "unknown type 'aimed' for <direction>"},
        {"<fire/>", "<fire> is missing its <bullet> or <bulletRef>"},
        {"<fire><bullet/><bullet/></fire>", "<fire> takes only one <bullet> or <bulletRef>"},
        {"<fire><speed>1</speed><speed>2</speed><bullet/></fire>", "<fire> takes only one <speed>"},
        {"<changeSpeed><speed>1</speed></changeSpeed>", "<changeSpeed> is missing its <term>"},
        {"<accel/>", "<accel> is missing its <term>"},
        {"<repeat><action/></repeat>", "<repeat> is missing its <times>"},
        {"<repeat><times>2</times><vanish/></repeat>",
         "<repeat> is missing its <action> or <actionRef>"},
        {"<fire><direction Type='absolute'>0</direction><bullet/></fire>",
         "unknown attribute 'Type' in <direction>, which takes one 'type'"},
        {"<accel><vertical typ='relative'>1</vertical><term>1</term></accel>",
         "unknown attribute 'typ' in <vertical>"},
        {"<action lable='top2'/>",
         "unknown attribute 'lable' in <action>, which takes one 'label'"},
        {"<actionRef/>", "<actionRef> needs a label"},
        {"<actionRef label='gone'/>", "dangling <actionRef>: no <action> has the label 'gone'"},
        {"<fire><bulletRef label='top'/></fire>",
         "dangling <bulletRef>: no <bullet> has the label 'top'"},
        {"<wait> </wait>", "<wait> is empty"},
        {"<wait>1+</wait>", "bad expression '1+': a value is missing"},
        {"<wait>(1</wait>", "bad expression '(1': '(' is never closed"},
        {"<wait>1)</wait>", "bad expression '1)': ')' has no '('"},
        {"<wait>1,5</wait>", "bad expression '1,5': expected an operator at ',5'"},
        {"<wait>1<!-- --> <!-- -->5</wait>", "bad expression '1 5': expected an operator"},
        {"<wait>inf</wait>", "bad expression 'inf': expected a number"},
        {"<wait>$10</wait>", "bad expression '$10': unknown variable '$10'"},
        {"<wait>$rank/(1-1)</wait>", "bad expression '$rank/(1-1)': division by zero"},
        {"<wait>1e999</wait>", "bad expression '1e999': a number is out of range"},
        {"<wait>1e300*1e300</wait>", "bad expression '1e300*1e300': its value is infinite"},
        {"<wait>&#27;[2J</wait>", "bad expression '\\x1b[2J'"},
    };
    for (const auto& [commands, cause] : cases) {
        EXPECT_THAT(refusal(pattern_with("\n\n" + commands + "\n")),
                    StartsWith("p.xml:3: " + cause));
    }
    EXPECT_THAT(refusal("\n<bulletml><action label='Top'/></bulletml>"),
                StartsWith("p.xml:2: no top action"));
    EXPECT_THAT(refusal("<bulletml type='diagonal'/>"),
                StartsWith("p.xml:1: unknown type 'diagonal'"));
    EXPECT_THAT(refusal("<bulletml tpye='horizontal'/>"),
                StartsWith("p.xml:1: unknown attribute 'tpye'"));
    EXPECT_EQ(refusal("<html/>"), "p.xml:1: the root element is <html>, not <bulletml>");
    EXPECT_EQ(refusal(pattern_with("") + "\n<action/>"),
              "p.xml:2: <action> stands after </bulletml>");
    EXPECT_THAT(refusal(""), StartsWith("p.xml:1: bad XML"));
}

TEST(PatternFiles, WhatLibBulletMLPlaysThroughIsAWarning) {
    const auto program = compile_pattern(
        {"p.xml", pattern_with("\noops\n<fire><speed type='aim'>1</speed><bullet/></fire>",
                               "\n<action label='unused'><fireRef label='gone'/></action>")});
    EXPECT_THAT(pattern_warnings(Pattern{program.get()}),
                ElementsAre("p.xml:2: <action> takes no text; 'oops' is ignored",
                            StartsWith("p.xml:3: unknown type 'aim' for <speed>"),
                            StartsWith("p.xml:4: dangling <fireRef>")));
}

TEST(PatternFiles, WhatChangesNothingIsAWarning) {
    const auto program = compile_pattern(
        {"p.xml",
         pattern_with("<wait unit='ticks'>1</wait>\n"
                      "<repeat><times>2</times><vanish/><action label='a' label='b'/></repeat>")});
    EXPECT_THAT(
        pattern_warnings(Pattern{program.get()}),
        ElementsAre(
            "p.xml:1: unknown attribute 'unit' in <wait>, which takes none",
            "p.xml:2: second attribute 'label' in <action>, which takes one 'label'",
            "p.xml:2: <vanish> is never played, as it stands before the repeat's <action>"));
}

TEST(PatternFiles, AMisspeltAttributeInAReplayPlaysAsItWasRecorded) {
    struct Shooter {
        explicit Shooter(tama::Setup& setup) {
            bullets.target = {-100, 0};
            bullets.start(load_pattern(setup, "p.xml"), {});
        }
        void update(Tick& tick) { bullets.update(tick.random); }
        void draw(Canvas& /*canvas*/) const {}
        Bullets bullets;
    };
    const std::string xml =
        pattern_with("<fire><direction Type='absolute'>90</direction><bullet/></fire>");
    tama::Run run{game_type<Shooter>, {.content = std::vector<ContentFile>{{"p.xml", xml}}}};
    for (int tick = 0; tick < 3; ++tick) run.step({});
    EXPECT_TRUE(close_to(listed(run.game<Shooter>().bullets).at(0).at, {0, -2}));
}

struct Idle {
    void update(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

/// One run's setup.
struct Loader {
    explicit Loader(const Start& start = {}) : resources{game_type<Idle>, start} {}

    Resources resources;
    Random random;
    tama::Setup setup{resources, random};
};

TEST(PatternFiles, RunsShareAProgramOnlyIfAllThatMadeItIsAlike) {
    const TempFolder folder;
    const std::string xml = pattern_with("<fire><bullet label='needle'/></fire>");
    const std::string path = folder.write("p.xml", xml);
    Loader first;
    const auto program = load_pattern(first.setup, path)->program;
    const auto shares = [&](const std::string& name, const StyleChoice& choice = {}) {
        Loader other;
        return load_pattern(other.setup, name, choice)->program == program;
    };
    EXPECT_TRUE(shares(path));
    EXPECT_FALSE(shares(folder.write("q.xml", xml)));
    EXPECT_FALSE(shares(path, {.styles = std::array{BulletStyle{.name = "needle"}}}));
    EXPECT_FALSE(shares(path, {.others = std::array<StyleIndex, 1>{2}}));
    EXPECT_FALSE(shares(folder.write("p.xml", xml + "\n")));
}

TEST(PatternFiles, AMisspellingThatAReplayWasForgivenIsStillRefusedInPlay) {
    const TempFolder folder;
    const std::string xml = pattern_with("<fire><speed Type='relative'>1</speed><bullet/></fire>");
    const std::string path = folder.write("p.xml", xml);
    Loader live;
    const std::string refusal = error_of([&] { load_pattern(live.setup, path); });
    EXPECT_THAT(refusal, HasSubstr("unknown attribute 'Type'"));
    Loader replayed{{.content = live.resources.content.used()}};
    EXPECT_TRUE(load_pattern(replayed.setup, path));
    EXPECT_EQ(error_of([&] { load_pattern(live.setup, path); }), refusal);
}

TEST(PatternFiles, AFaultStopsOnlyTheLoadThatMetIt) {
    const std::string xml = pattern_with("<wait>9 / $1</wait>");
    Loader loader{{.content = std::vector<ContentFile>{{"p.xml", xml}}}};
    Bullets bullets;
    bullets.start(load_pattern(loader.setup, "p.xml"), {.parameters = std::array{0.0}});
    const Emitter sound = bullets.start(load_pattern(loader.setup, "p.xml"), {});
    bullets.update(loader.random);
    EXPECT_EQ(bullets.faults().size(), 1U);
    EXPECT_TRUE(bullets.running(sound));
}

} // namespace
} // namespace tama::test

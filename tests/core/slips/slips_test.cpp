// Input that the game reads differently from what its author meant, each beside a near miss that stays silent.
#include "analysis/slips/slips.h"
#include "kinds/anim/anim.h"
#include "play/subjects.h"
#include "support/subjects.h"

namespace tickscope::testing {
namespace {

const std::string slip_lists =
    "[BuildingTypes]\n0=MYSILO\n[Animations]\n0=PUFF\n[Particles]\n0=BIT\n[MYSILO]\nStrength=1\n";

std::string all_slips(const ModPointer& mod) {
    std::string text;
    for (const Diagnostic& slip : file_slips(*mod)) text += to_text(slip) + "\n";
    const SlipFinder finder(*mod);
    for (const Slip& slip : finder.in_globals()) text += to_text(slip.diagnostic) + "\n";
    for (const TypeId type : all_subjects(*mod)) {
        for (const Slip& slip : finder.in_type(type)) text += to_text(slip.diagnostic) + "\n";
    }
    return text;
}

std::string art_slips(const std::string& art) { return all_slips(mod_of(slip_lists, art)); }
std::string rules_slips(const std::string& rules) { return all_slips(mod_of(slip_lists + rules, "")); }

struct SlipCase {
    const char* slip;
    const char* said;
    const char* near_miss;
};

void check_slips(std::string (*slips_in)(const std::string&), const std::string& header,
                 std::initializer_list<SlipCase> cases) {
    for (const SlipCase& each : cases) {
        INFO(std::string(each.slip));
        CHECK(says(slips_in(header + each.slip), each.said));
        CHECK(slips_in(header + each.near_miss) == "");
    }
}

std::string utf16_of(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char c : text) bytes += {c, '\0'};
    return bytes;
}

Ticks puff_delay(const std::string& art) {
    return simulation_of(mod_of(slip_lists, art), "PUFF").start().subject.as<Anim>()->stepper.delay;
}

}  // namespace

TEST_CASE("line ends, a byte order mark, Windows-1252, spaces, comments and a title change nothing") {
    for (const char* art : {"[PUFF]\r\nRate=180\r\nNormalized=yes\r\n", "\xEF\xBB\xBF[PUFF]\nRate=180\nNormalized=yes",
                            "My mod, v2\n\n[PUFF] ; caf\xE9\n\tRate = 180 ; \x93slow\x94\n  Normalized=  yes  \n\n"}) {
        CHECK(puff_delay(art) == 10);
        CHECK(art_slips(art) == "");
    }
}

TEST_CASE("UTF-16 and CR-only line ends are read as meant, with a warning") {
    for (const std::string& art : {utf16_of("[PUFF]\r\nRate=180\r\n"), std::string("[PUFF]\rRate=180\r")}) {
        CHECK(puff_delay(art) == 5);
        CHECK(says(art_slips(art), "the game cannot read"));
    }
}

TEST_CASE("a slip plays as the game would, and names the line, the cause and the intent") {
    const std::string art = "[PUFF]\nRate=180\nnormalized=yes";
    CHECK(puff_delay(art) == 5);
    CHECK(art_slips(art) ==
          "art.ini:3:1: warning: [PUFF] normalized is ignored: keys are case-sensitive. Did you mean Normalized? "
          "[key-case]\n");
    CHECK(puff_delay("[PUFF]\nRate=fast") == 0);
}

TEST_CASE("misspelt keys and sections are pointed out") {
    check_slips(art_slips, "[PUFF]\n",
                {
                    {"Normalised=yes", "Did you mean Normalized?", "Report=yes"},
                    {"TrailerSeparation=2", "Did you mean TrailerSeperation?", "TrailerSeperation=2"},
                    {"Rate\u00A0=5", "invisible characters", "Rate\t=5"},
                    {"\"Rate\"=5", "Retype it as Rate", ";Rate=5"},
                    {"Rate: 5", "no equals sign", "End"},
                    {"[mysilo]\nAnimIdle=0,2,2", "Did you mean [MYSILO]?", "[mysilo]\nVoice=1"},
                    {"[ MYSILO ]\nAnimIdle=0,2,2", "section-case", " [MYSILO]]\nAnimIdle=0,2,2"},
                    {"[MYSILO\nAnimIdle=0,2,2", "join [PUFF]", ";[MYSILO"},
                    {"[MYSILO] AnimIdle=0,2,2", "follows a header", "[MYSILO] // note"},
                });
    CHECK(says(art_slips("Rate=5\n[PUFF]\nEnd=2"), "before the first [section]"));
}

TEST_CASE("a real key of the game is not taken for a misspelling of another") {
    CHECK(rules_slips("DeployFire=yes\nWalk=1\nPowersUp.Buildings=A") == "");
    CHECK(art_slips("[MYSILO]\nPowerUp4Anim=A") == "");
    CHECK(says(rules_slips("DeployTme=1"), "Did you mean DeployTime?"));
}

TEST_CASE("values that the game reads in part, or not at all, are pointed out") {
    check_slips(art_slips, "[PUFF]\n",
                {
                    {"Normalized=on", "Write yes", "Normalized=True"},
                    {"Normalized=\"yes\"", "does not remove quotes", "Normalized=1"},
                    {"Rate=fast", "is read as 0: it is not a number", "Rate=$1F"},
                    {"Rate=each", "hexadecimal", "Rate=1Fh"},
                    {"Rate=1,000", "stops at the comma", "Rate=+1000"},
                    {"Rate=3.9", "fraction is dropped", "Rate=3.0"},
                    {"Rate=300 // fast", "only a semicolon", "Rate=300 ; fast"},
                    {"LoopCount=−1", "not a minus sign", "LoopCount=-1"},
                    {"Rate=2147483648", "UNCONFIRMED", "Rate=-2147483648"},
                    {"Rate=$100000000", "UNCONFIRMED", "Rate=$FFFFFFFF"},
                    {"RandomRate=1,9999999999", "UNCONFIRMED", "RandomRate=1 , 2"},
                    {"RandomRate=300", "two whole numbers", "RandomRate=300,200"},
                    {"Damage=.1e99", "UNCONFIRMED", "Damage=1e2"},
                    {"Damage=+inf", "UNCONFIRMED", "Damage=50%"},
                    {"Next=\"A\"", "does not remove quotes", "Next=<none>"},
                });
    check_slips(art_slips, "[MYSILO]\n",
                {
                    {"AnimIdle=2 ,5,4", "is read as 2:", "AnimIdle=2, 5, 4"},
                    {"AnimIdle=0,2,9999999999", "UNCONFIRMED", "AnimIdle=0,2"},
                    {"Buildup=SIXTEEN_LETTERS_", "first 15 characters", "Buildup=FIFTEEN_LETTERS"},
                });
    check_slips(rules_slips, "[BIT]\n",
                {
                    {"Deacc=0,05", "Write 0.05", "Deacc=.05"},
                    {"BehavesLike=Flame", "gives no behaviour", "BehavesLike=fire"},
                    {"NextParticle=none", "only by <none>", "NextParticle=<none>"},
                    {"ColorList=(1,2,3), (4,5,6)", "makes that red 0", "ColorList=(1, 2, 3),(4,5,6)"},
                    {"ColorList=(1,2,3),(4,5)", "unfinished", "ColorList=(1,2,3), (0,5,6)"},
                    {"StartColor1=(1,2,3)", "without brackets", "StartColor1=1,2,3"},
                });
}

TEST_CASE("an engine extension's dotted key is not a misspelling") {
    CHECK(rules_slips("PowersUp.Buildings=A\nPowersUp.Building=A\nDeploy.Time=1\n") == "");
    CHECK(rules_slips("DeployTime.=1\n").contains("Did you mean DeployTime?"));
}

TEST_CASE("a key in the wrong file or section is pointed out") {
    check_slips(rules_slips, "",
                {
                    {"AnimIdle=0,2,2", "[MYSILO] of the art file", "AnimIdle=0,1,0"},
                    {"[PUFF]\nRate=300", "[PUFF] of the art file", "[Sleep]\nRate=300"},
                    {"[AudioVisual]\nBuildupTime=1", "section [General]", "[General]\nBuildupTime=1"},
                    {"[general]\nBuildupTime=1", "spelled exactly so", "[Other]\nGravity=1"},
                    {"[animations]\n1=A", "Did you mean [Animations]?", "[Animations]\n1=A"},
                    {"[Animations]\n1=\"A\"", "does not remove quotes", "[Animations]\n1=A;\"a\""},
                    {"[Animations]\n1=A // new", "only a semicolon", "[Animations]\nA//B=A"},
                });
    check_slips(art_slips, "",
                {
                    {"[BIT]\nVelocity=28", "of the rules file", "[BIT]\nTheater=yes"},
                    {"[PUFF]\nImage=CLOUD\n[CLOUD]\nRate=300", "from the section [PUFF]",
                     "[PUFF]\nImage=CLOUD\n[CLOUD]\nTheater=yes"},
                    {"[Animations]\n1=A", "ignored in an art file", "[Movies]\n1=A"},
                });
}

TEST_CASE("other games and engines are loaded, with what OpenTS would do differently") {
    check_slips(rules_slips, "",
                {
                    {"$Inherits=A", "Vinifera and Phobos", ";$Inherits=A"},
                    {"[$Include]\n0=a.ini", "does not load the files", "[Include]\n0=a.ini"},
                    {"[#include]\n0=a.ini", "Ares", ";[#include]"},
                    {"[A]:[B]\nX=1", "[A]:[B]", "[A];[B]\nX=1"},
                    {"[INISystem]\nBasedOn=a.ini", "CnCNet", "[Other]\nBasedOn=a.ini"},
                    {"[Countries]\n0=Yuri", "Red Alert 2", "[Houses]\n0=GDI"},
                });
}

TEST_CASE("a subject is affected by slips in its attachments and globals, and by no others") {
    const ModPointer mod = mod_of(slip_lists + "[BIT]\nDeacc=0,5\n[General]\nBuildupTime=0,06",
                                  "[MYSILO]\nActiveAnim=PUFF\n[PUFF]\nrate=5");
    CHECK(SlipFinder(*mod).affecting({TypeKind::Building, 0}).size() == 2);
    CHECK(SlipFinder(*mod).affecting({TypeKind::Anim, 0}).size() == 1);
}

}  // namespace tickscope::testing

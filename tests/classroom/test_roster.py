import pytest

from quadcade.classroom.hand_ins import HandIn, Student
from quadcade.classroom.roster import NOTHING, read_roster, with_roster
from quadcade.core.errors import FileError


def joined(tmp_path, content, *students):
    (tmp_path / "roster.csv").write_bytes(content)
    hand_ins = [HandIn(label=str(n), identity=str(n), student=s) for n, s in enumerate(students)]
    everyone = with_roster(hand_ins, read_roster(tmp_path / "roster.csv"))
    return [(each.student.name, each.student.id, str(each.status)) for each in everyone]


@pytest.mark.parametrize(
    "content",
    [
        "name,id\nZoë Müller,7\nBen Ng,8\n".encode(),
        "Zoë Müller,7\n\nBen Ng,8".encode(),
        "name,id\n---,---\nZoë Müller,7.0\nBen Ng,8.0\n".encode(),
        "sep=;\r\nFirst name;Surname;ID number\r\nZoë;Müller;7\r\nBen;Ng;8\r\n;;".encode("cp1252"),
        "Class list, 2026\n\nStudent;;\nName;ID;Role\nZoë Müller;7;Student\nBen Ng;8;".encode(),
        "Name,Role,Year,ID\nZoë Müller,Student,First,7\nName,Role,Year,ID\nBen Ng,,,8".encode(),
        "Name,Surname,ID\nZoë,Müller,7\nBen,Ng,8".encode(),
        "Name,First name,ID\nMüller,Zoë,7\nNg,Ben,8".encode(),
        "Name,Surname,ID,Name\nZoë Müller,Müller,7,Dr Who\nBen Ng,Ng,8,Dr Who".encode(),
        "name,id,group\nZoë Müller,7,a\nZoë Müller,7,b\nBen Ng,8,a".encode(),
        '7, "Zoë Müller",,\n8, "Ben Ng",,'.encode(),
        "Student\tID\nZoë Müller\t7\nBen Ng\t8\n".encode("utf-16"),
        'Identifier,"Full name"\nParticipant 7,Zoë Müller\nParticipant 8,Ben Ng'.encode(
            "utf-8-sig"
        ),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(tmp_path, content):
    assert joined(tmp_path, content, Student("zoe_muller")) == [
        ("Zoë Müller", "7", "ok"),
        ("Ben Ng", "8", NOTHING),
    ]


def test_a_canvas_gradebook_gives_real_names_and_tells_namesakes_apart(tmp_path):
    content = b'Student,ID,SIS Login ID\n  Points Possible,,\n"Lee, Ann",1,a\n"Lee, Ann",2,b\n'
    students = Student("leeann", "2", "canvas"), Student("ngben", "3", "canvas")
    assert joined(tmp_path, content, *students) == [
        ("Lee, Ann", "2", "ok"),
        ("ngben", "3", "ok; not on the roster"),
        ("Lee, Ann", "1", NOTHING),
    ]


def test_a_name_counts_for_more_than_an_id_that_may_be_another_kind(tmp_path):
    students = Student("Ann Lee", "2", "moodle"), Student("bng", "bng")
    content = b"name,id,email\nAnn Lee,1,\nBen Ng,2,bng@example.org"
    assert joined(tmp_path, content, *students) == [("Ann Lee", "2", "ok"), ("Ben Ng", "2", "ok")]


def test_with_no_headings_an_account_is_an_id(tmp_path):
    found = joined(tmp_path, b"Ann Lee,alee\nBen Ng,bng2", Student("alee", "alee"))
    assert found == [("Ann Lee", "alee", "ok"), ("Ben Ng", "bng2", NOTHING)]


def test_a_single_column_may_have_commas_in_its_names(tmp_path):
    found = joined(tmp_path, b'Name\nLee, Ann\n"Ng, Ben"', Student("Ann Lee"), Student("Ben Ng"))
    assert found == [("Lee, Ann", "", "ok"), ("Ng, Ben", "", "ok")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "lists no students"),
        (b"name,id\n", "lists no students"),
        (b"PK\3\4\0\0", "not a CSV file"),
        (b"a,b,c\n1,2,3", "line 1: .* give the columns headings"),
        (b"Naam;Nummer\nAnn Lee;7", "line 1: .* give the columns headings"),
        (b"Ann,Lee\nBen,Ng", "line 1: .* give the columns headings"),
        (b"name,id\nLee, Ann,7", "line 2: it has more cells"),
        (b'name,id\n\n"Ann Lee,7\nBen Ng,8', "line 3: is a quote missing"),
        (b"name;id\nAnn Lee;2,02401E+11", "line 2: the spreadsheet has rounded an id"),
    ],
)
def test_a_file_that_could_be_misread_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(FileError, match=rf"roster\.csv.*{cause}"):
        joined(tmp_path, content)

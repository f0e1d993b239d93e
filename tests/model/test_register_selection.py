"""What selectors ask about Heron's registers. The numbers are those of its golden enums."""

import pytest

from tgbuild.engine.memo import Engine
from tgbuild.model.hardware_modes import type_by_mode
from tgbuild.model.registers import selection
from tgbuild.records.loading import open_input
from tgbuild.releases.known import DEFAULT_RELEASE
from tgbuild.store.files import Store
from tgbuild.syntax.includes import read_outline
from tgbuild.syntax.inputs import Input
from tgbuild.syntax.sources import Sources


@pytest.fixture
def db(project):
    project.add_sample("Heron")
    store, sources = Store(str(project.cache)), Sources(str(project.folder))
    source = Input("Heron/Heron.td", ["Heron", "include"], [], True)
    outline = read_outline(store, sources, sources.file(source.root), source.folders, [])
    return Engine(
        open_input(store, sources, outline, source, DEFAULT_RELEASE, False), "Heron", 1
    ).db


def named(db, name):
    return selection.register_class(db, db.find(name))


def test_enumerators(db):
    assert selection.class_number(db, named(db, "VR")) == 15
    assert selection.register_number(db, db.find("X15")) == 52
    assert selection.index_number(db, db.find("double1")) == 2
    assert named(db, "VR").qualified_id_name() == "Heron::VRRegClassID"


def test_types(db):
    assert [t.text() for t in selection.class_types(db, db.find("GPR"))] == ["{(*:i32),(m1:i64)}"]
    listed = selection.register_types(db, db.find("Q0"))
    assert [t.text() for t in listed] == ["v4i32", "v4f32", "v2f64"]


def test_membership_and_sub_classes(db):
    assert selection.class_contains(db, named(db, "ArgumentGPR"), db.find("X6"))
    assert not selection.class_contains(db, named(db, "ArgumentGPR"), db.find("X7"))
    assert selection.has_sub_class(db, named(db, "FPR64x2"), named(db, "VR"))
    assert not selection.has_sub_class(db, named(db, "VR"), named(db, "FPR64x2"))


def test_the_classes_of_a_register(db):
    assert selection.class_of_register(db, db.find("X15")).name == "GPR"
    assert selection.class_of_register(db, db.find("Q0")) is None
    assert selection.minimal_class_of_register(db, db.find("X15"), None).name == "StackPointer"
    wide = type_by_mode(db, db.find("i64"))
    assert selection.minimal_class_of_register(db, db.find("X1"), wide).name == "ArgumentGPR"


def test_classes_on_both_sides_of_an_index(db):
    outer, inner = selection.matching_classes(db, named(db, "FPR64"), db.find("single0"))
    assert (outer.name, outer.record, inner.name) == ("FPR64_with_single0", None, "FPR32")
    assert selection.matching_classes(db, named(db, "GPR"), db.find("even")) is None
    found = selection.super_class_for(
        db, type_by_mode(db, db.find("untyped")), db.find("double1"), True
    )
    assert found.name == "FPR64x3"

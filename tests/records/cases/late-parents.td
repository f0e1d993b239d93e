// args: -print-records
// Defs and classes that derive from a class get the parents that it is given later.
class Base;
class Early;
class Below : Early;
def x : Below;
def before { list<Base> All = !instances<Base>(); bit Is = !exists<Base>("x"); }
class Holder<bit b> { bit B = b; }
class Early : Holder<!isa<Base>(x)>, Base;
def after { list<Base> All = !instances<Base>(); bit Is = !exists<Base>("x"); }

// include: name_of
// The sizes of pipes or of structures in a gravity parts list.
List<(ObjectId family, ObjectId size, string familyName, string name)> PartSizes(ObjectId partsListId, DomainType domain) =>
    All<Autodesk.Civil.DatabaseServices.Styles.PartFamily>(
            Open<Autodesk.Civil.DatabaseServices.Styles.PartsList>(partsListId).GetPartFamilyIdsByDomain(domain))
        .SelectMany(family => Enumerable.Range(0, family.PartSizeCount)
            .Select(index => (family.ObjectId, family[index], family.Description, NameOf(family[index]))))
        .ToList();

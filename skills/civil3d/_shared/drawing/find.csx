// include: objects
// include: pick
// A Civil object by its name, or by its handle where names repeat.
T Find<T>(string name, System.Collections.IEnumerable ids) where T : Autodesk.Civil.DatabaseServices.Entity =>
    Pick(typeof(T).Name, name, All<T>(ids), item => item.Name, item => item.Handle.ToString());

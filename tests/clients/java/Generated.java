package javax.annotation;

/** The one name that the project's pom.xml provides and the generator's jar does not. It only marks source. */
public @interface Generated {
    String[] value();

    String comments() default "";
}
